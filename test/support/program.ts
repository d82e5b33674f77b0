import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const PROGRAM = fileURLToPath(new URL('../../dist/chess.js', import.meta.url));

/** An empty folder that goes when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'chess-coach-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** The environment in which Node runs `source` before the program, on every thread. */
export const preloading = (source: string) => ({
  NODE_OPTIONS: `--import=data:text/javascript;base64,${Buffer.from(source).toString('base64')}`,
});

/** Runs the built program through pipes, to its end. */
export function runProgram(
  args: string[],
  { input = '' as string | Buffer, home = tempFolder(), env = {}, cwd = '.' } = {},
) {
  const child = spawn(process.execPath, [PROGRAM, ...args], {
    env: { ...process.env, CHESS_COACH_HOME: home, ...env },
    cwd,
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  // The program may end without reading all of its input.
  child.stdin.on('error', () => {}).end(input);
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) => {
    child.on('close', (code) => resolve({ code, ...output }));
  });
}

export const jsonLines = (text: string) => text.match(/.+/g).map((line) => JSON.parse(line));
