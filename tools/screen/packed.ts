import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

/**
 * Packs what has been built, installs the tarball in `folder`, and returns the installed command. It packs a
 * copy without `prepare`, which npm runs even when told not to, and which would rebuild `dist` under its users.
 */
export async function installPacked(folder: string): Promise<string> {
  const source = join(folder, 'source');
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  mkdirSync(source);
  for (const entry of [...manifest.files, 'LICENSE', 'README.md'].filter((name) => existsSync(name))) {
    cpSync(entry, join(source, entry), { recursive: true });
  }
  const scripts = { ...manifest.scripts, prepare: undefined };
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts }));
  const quietly = ['--offline', '--no-audit', '--no-fund', '--no-update-notifier', '--cache', join(folder, 'cache')];
  await run('npm', ['pack', '--pack-destination', folder, ...quietly], { cwd: source });
  const tarball = join(folder, `${manifest.name}-${manifest.version}.tgz`);
  await run('npm', ['install', '--global', '--prefix', join(folder, 'prefix'), tarball, ...quietly], { cwd: folder });
  return join(folder, 'prefix', 'bin', manifest.name);
}
