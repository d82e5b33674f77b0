import { type SpawnOptions, spawn } from 'node:child_process';
import { onTestFinished } from 'vitest';
import { PROGRAM } from './program.ts';

interface Options extends Pick<SpawnOptions, 'uid' | 'gid'> {
  /** What runs the program: Node and the built script, unless given. */
  command?: string[];
  env?: Record<string, string>;
}

/** The built program with its input left open, for a test that talks to it or kills it. */
export function startProgram(
  home: string,
  args: string[],
  { command = [process.execPath, PROGRAM], env, ...user }: Options = {},
) {
  const [file, ...first] = command;
  const child = spawn(file, [...first, ...args], {
    ...user,
    cwd: '/',
    env: { ...process.env, CHESS_COACH_HOME: home, ...env },
  });
  let output = '';
  let check = () => {};
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
      check();
    });
  }
  child.stdin.on('error', () => {});
  const ended = new Promise<{ code: number | null; output: string }>((resolve) => {
    child.on('close', (code) => resolve({ code, output }));
  });
  const count = (pattern: RegExp) => output.split('\n').filter((line) => pattern.test(line)).length;
  const kill = () => {
    child.kill('SIGKILL');
    return ended;
  };
  onTestFinished(async () => void (await kill()));
  return {
    ended,
    kill,
    signal: (name: NodeJS.Signals) => child.kill(name),
    output: () => output,
    /** How many lines of output so far match. */
    count,
    type: (...lines: string[]) => child.stdin.write(lines.map((line) => `${line}\n`).join('')),
    finish() {
      child.stdin.end();
      return ended;
    },
    /** Resolves once so many lines match. */
    until: (pattern: RegExp, times = 1) =>
      new Promise<void>((resolve, reject) => {
        check = () => count(pattern) >= times && resolve();
        check();
        ended.then(() => reject(new Error(`the program ended before printing ${pattern}:\n${output}`)));
      }),
  };
}
