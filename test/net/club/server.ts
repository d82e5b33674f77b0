import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ssh2 from 'ssh2';
import { onTestFinished } from 'vitest';
import { startProgram } from '../../support/live-program.ts';
import { tempFolder } from '../../support/program.ts';
import { openTerminal } from '../../support/terminal.ts';

/** The built program's club on a free port of this machine, and keys for OpenSSH's client. `stranger` is no member. */
export async function startClub(members: string[] | 'by invitation' = ['ann', 'bo']) {
  const [home, folder] = [tempFolder(), tempFolder()];
  const keys = Object.fromEntries(
    ['ann', 'bo', 'stranger'].map((name) => [name, ssh2.utils.generateKeyPairSync('ed25519', { comment: name })]),
  );
  for (const [name, key] of Object.entries(keys)) writeFileSync(join(folder, name), key.private, { mode: 0o600 });
  const list = (names: string[]) =>
    writeFileSync(join(folder, 'members'), names.map((name) => keys[name].public).join('\n'));
  if (Array.isArray(members)) list(members);

  async function start(port = '0') {
    const server = startProgram(home, [
      'serve',
      '--port',
      port,
      ...(Array.isArray(members) ? ['--members', join(folder, 'members')] : []),
    ]);
    await server.until(/^Listening on 127\.0\.0\.1:\d+$/);
    return server;
  }
  const server = await start();
  const port = /Listening on .*:(\d+)/.exec(server.output())[1];

  /** A host key that has changed is refused. */
  const options = (name: string) => [
    ...['-F', '/dev/null', '-i', join(folder, name)],
    ...[`Port=${port}`, 'IdentitiesOnly=yes', 'IdentityAgent=none', 'StrictHostKeyChecking=accept-new'].flatMap(
      (one) => ['-o', one],
    ),
    ...['-o', `UserKnownHostsFile=${join(folder, 'known')}`],
  ];

  /** The library's client, for what OpenSSH's would not send. */
  async function connect(name: string, more = {}) {
    const client = new ssh2.Client().on('error', () => {});
    onTestFinished(() => void client.destroy());
    await once(
      client.connect({ host: '127.0.0.1', port: Number(port), username: 'x', privateKey: keys[name].private, ...more }),
      'ready',
    );
    return client;
  }

  return {
    home,
    keys,
    port: Number(port),
    server,
    list,
    connect,
    restart: () => start(port),
    run: (program: string, name: string, ...words: string[]) =>
      startProgram(home, [...options(name), ...words], { command: [program] }),
    lines: (name: string) => startProgram(home, [...options(name), '-T', '127.0.0.1'], { command: ['ssh'] }),
    screen: (name: string, more = {}) => openTerminal(['ssh', ...options(name), '127.0.0.1'], more),
  };
}
