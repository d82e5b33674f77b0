import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { PtyTerminal } from '../../../tools/screen/pty-terminal.ts';
import { PROGRAM, preloading, runProgram, tempFolder } from '../../support/program.ts';
import { KEYS, openScreen, openTerminal } from '../../support/terminal.ts';

const PROMPT = 'shell>';
const THROW_ON_SIGNAL = "process.on('SIGUSR2', () => { throw new Error('a fault'); });";

/** The program as a shell's job, one move into a game. */
async function playInShell(flags = '') {
  const home = tempFolder();
  const env = { PS1: PROMPT, NODE: process.execPath, PROGRAM, HISTFILE: '', ...preloading(THROW_ON_SIGNAL) };
  const terminal = openTerminal(['bash', '--norc', '--noediting', '-i'], { home, env });
  const run = `"$NODE" "$PROGRAM" --opponent human ${flags}`;
  await terminal.until(PROMPT);
  terminal.type(`sh -c 'echo $$ >"$CHESS_COACH_HOME/pid"; exec ${run}'${KEYS.enter}`);
  await terminal.until(/to move/);
  terminal.type(`e4${KEYS.enter}`);
  await terminal.until(/1\. e4|plays e4/);
  const pid = Number(readFileSync(join(home, 'pid'), 'utf8'));
  onTestFinished(() => void (isRunning(pid) && process.kill(pid, 'SIGKILL')));
  return { terminal, home, pid };
}

/** Returns the job's exit status. */
async function expectGivenBack(terminal: PtyTerminal) {
  await terminal.until(new RegExp(`${PROMPT}\\s*$`));
  const { buffer, modes } = terminal.emulator;
  expect([buffer.active.type, modes.mouseTrackingMode, modes.wraparoundMode]).toEqual(['normal', 'none', true]);
  expect(terminal.output.lastIndexOf('[?25h')).toBeGreaterThanOrEqual(terminal.output.lastIndexOf('[?25l'));
  terminal.type(`echo status $?; echo modes $(stty -a | grep -oE -- '-?(icanon|echo) ')${KEYS.enter}`);
  await terminal.until(new RegExp(`^modes .*\n${PROMPT}`, 'm'));
  expect(terminal.text).toMatch(/^modes icanon echo$/m);
  return Number(/^status (\d+)/m.exec(terminal.text)?.[1]);
}

const movesIn = async (home: string) => (await runProgram([], { home, input: 'moves\n' })).stdout;

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

describe.skipIf(process.platform === 'win32')('under a shell', () => {
  test.each([
    ['quit', (terminal: PtyTerminal) => terminal.type(`quit${KEYS.enter}`)],
    ['Ctrl-C', (terminal: PtyTerminal) => terminal.type(KEYS.ctrlC)],
    ['SIGTERM', (_: PtyTerminal, pid: number) => process.kill(pid, 'SIGTERM')],
  ])('%s gives the terminal back', async (_name, end) => {
    const { terminal, pid } = await playInShell();
    expect(terminal.emulator.buffer.active.type).toBe('alternate');
    end(terminal, pid);
    expect(await expectGivenBack(terminal)).toBe(0);
  });

  test('a crash gives it back, says why without a stack trace, and keeps the game', async () => {
    const { terminal, pid, home } = await playInShell();
    process.kill(pid, 'SIGUSR2');
    expect(await expectGivenBack(terminal)).toBe(1);
    expect(terminal.text).toMatch(new RegExp(`^chess-coach: a fault\n${PROMPT}`, 'm'));
    expect(await movesIn(home)).toContain('1. e4');
  });

  test('Ctrl-Z gives it back; fg takes it again, at its new size', async () => {
    const { terminal } = await playInShell('--time 10');
    terminal.type(KEYS.ctrlZ);
    await expectGivenBack(terminal);
    terminal.resize(124, 40);
    terminal.type(`fg${KEYS.enter}`);
    await terminal.until(() => terminal.lines[38].includes('? help'));
    terminal.type(`e5${KEYS.enter}`);
    await terminal.until(/1\. e4 +e5/);
    expect(terminal.emulator.modes.mouseTrackingMode).toBe('drag');
  });

  test('line mode is suspended and resumed too', async () => {
    const { terminal } = await playInShell('--plain');
    terminal.type(KEYS.ctrlZ);
    await expectGivenBack(terminal);
    terminal.type(`fg${KEYS.enter}e5${KEYS.enter}`);
    await terminal.until('Black plays e5');
  });

  test('a guest is never let out to the shell', async () => {
    const { terminal } = await playInShell('--guest');
    terminal.type(`${KEYS.ctrlZ}e5${KEYS.enter}`);
    await terminal.until(/1\. e4 +e5/);
    expect(terminal.output).not.toContain('[?1049l');
  });

  test('a hang-up while the computer thinks saves the game and leaves no process', async () => {
    const home = tempFolder();
    const terminal = await openScreen(['--level', 'master', '--color', 'white', '--time', '180'], { home });
    terminal.type(`a3${KEYS.enter}a4${KEYS.enter}`);
    await terminal.until('thinking');
    terminal.hangUp();
    await terminal.exited;
    expect(isRunning(terminal.pid)).toBe(false);
    expect((await runProgram(['games', 'export'], { home })).stdout).toMatch(/1\. a3/);
  });
});

test('without job control, as on Windows, Ctrl-Z does nothing and no signal is sent', async () => {
  const windows = `Object.defineProperty(process, 'platform', { value: 'win32' });
    process.kill = () => { throw new Error('no such signal'); };`;
  const terminal = await openScreen(['--opponent', 'human'], { env: preloading(windows) });
  terminal.type(`${KEYS.ctrlZ}e4${KEYS.enter}`);
  await terminal.until('1. e4');
  terminal.type(KEYS.ctrlC);
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
});
