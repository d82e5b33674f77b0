import { expect, test } from 'vitest';
import type { PtyTerminal } from '../../../tools/screen/pty-terminal.ts';
import { runProgram, tempFolder } from '../../support/program.ts';
import { KEYS, openScreen } from '../../support/terminal.ts';

const TWO_PLAYERS = ['--opponent', 'human'];

/** Where a square is drawn, found by its file's letter and its rank's number, from 1 as a mouse reports it. */
function placeOf({ lines }: PtyTerminal, [file, rank]: string) {
  const letters = lines.find((line) => /^ +a +b +c/.test(line)) ?? '';
  return { x: letters.indexOf(file) + 1, y: lines.findIndex((line) => line.trimStart().startsWith(`${rank} `)) + 1 };
}

function mouse(terminal: PtyTerminal, button: number, square: string, end = 'M') {
  const { x, y } = placeOf(terminal, square);
  terminal.type(`\u001b[<${button};${x};${y}${end}`);
}

function on(terminal: PtyTerminal, square: string) {
  const { x, y } = placeOf(terminal, square);
  const cell = terminal.emulator.buffer.active.getLine(y - 1)?.getCell(x - 1);
  return cell?.getChars().replace('\ufe0e', '');
}

test('a first run asks, plays a game with the coach, and the next run goes back to it', async () => {
  const home = tempFolder();
  const first = await openScreen(['--seed', '1'], { home });
  expect(first.text).toContain('How much chess do you know?');
  first.type(KEYS.down + KEYS.enter);
  await first.until('› Play');
  first.type(KEYS.enter);
  await first.until(/Opponent[\s\S]*\[Beginner\][\s\S]*You play/);
  first.type(`${KEYS.enter}e4${KEYS.enter}`);
  await first.until('Computer played');
  const [moves] = /1\. e4 +\w+/.exec(first.text) ?? [];
  first.type(`quit${KEYS.enter}`);
  expect(await first.exited).toMatchObject({ exitCode: 0 });
  const second = await openScreen([], { home });
  expect(second.text).toContain('Beginner');
  expect(second.text).toContain(moves);
});

test('moves are typed, completed, and made with the cursor and the mouse', async () => {
  const terminal = await openScreen(TWO_PLAYERS);
  terminal.type(`e4${KEYS.enter}e5${KEYS.enter}Nf`);
  await terminal.until(() => on(terminal, 'f3') === '●');
  terminal.type(`\t${KEYS.enter}`);
  await terminal.until('2. Nf3');
  terminal.type(`${KEYS.left} ${KEYS.down}${KEYS.enter}`);
  await terminal.until(/Nf3 +d6/);
  for (const square of ['f1', 'c4']) for (const end of 'Mm') mouse(terminal, 0, square, end);
  await terminal.until('3. Bc4');
  mouse(terminal, 0, 'g8');
  mouse(terminal, 32, 'f6');
  mouse(terminal, 0, 'f6', 'm');
  await terminal.until(/Bc4 +Nf6/);
  expect(['e4', 'e5', 'f3', 'd6', 'c4', 'f6', 'g8'].map((square) => on(terminal, square)).join('')).toBe('♟♟♞♟♝♞ ');
  terminal.type(`${KEYS.pageUp}Be7${KEYS.enter}`);
  await terminal.until(/Bc4 +Be7/);
});

test('a paste fires no key: moves are played, a line waits at the prompt, and a FEN is offered', async () => {
  const terminal = await openScreen(TWO_PLAYERS);
  const paste = (text: string) => terminal.type(`\u001b[200~${text}\u001b[201~`);
  expect(terminal.emulator.modes.bracketedPasteMode).toBe(true);
  paste('1. e4 e5');
  paste('Hi Tom,\rUntil Friday');
  await terminal.until('Nothing has changed');
  paste('undo\r');
  await terminal.until('› undo');
  expect(terminal.text).toMatch(/1\. e4 +e5/);
  terminal.type(KEYS.ctrlU);
  paste('4k3/8/8/8/8/8/8/R3K3 w - - 0 1');
  await terminal.until('Play White from the pasted position?');
  terminal.type(KEYS.enter);
  await terminal.until(() => on(terminal, 'd1') === ' ');
  paste('Hello\r'.repeat(170_000));
  terminal.type(KEYS.ctrlC);
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
  expect(terminal.emulator.modes.bracketedPasteMode).toBe(false);
});

test('a move typed while the computer thinks is kept', async () => {
  const terminal = await openScreen(['--level', 'beginner', '--color', 'white']);
  terminal.type(`e4${KEYS.enter}Nf3${KEYS.enter}`);
  await terminal.until(/1\. e4 +\S+[\s\S]*2\. Nf3/);
  expect(on(terminal, 'f3')).toBe('♞');
});

test('a cancelled promotion leaves the pawn, and mate shows its result and what to do next', async () => {
  const terminal = await openScreen([...TWO_PLAYERS, '--fen', '7k/4P3/6K1/8/8/8/8/8 w']);
  terminal.type(`e8${KEYS.enter}`);
  await terminal.until('Promote to which piece?');
  terminal.type(KEYS.escape);
  await terminal.until(() => !terminal.text.includes('Promote to'));
  expect([on(terminal, 'e7'), on(terminal, 'e8')]).toEqual(['♟', ' ']);
  terminal.type(`e8${KEYS.enter}${KEYS.right}${KEYS.enter}`);
  await terminal.until(/Rematch[\s\S]*checkmate/);
  expect(terminal.text).toMatch(/e8=R#[\s\S]*Game over[\s\S]*1-0 White wins by checkmate/);
});

test('the board follows the window, from too small to very large', async () => {
  const terminal = await openScreen(TWO_PLAYERS);
  terminal.resize(30, 10);
  await terminal.until('Please make this window');
  for (const [columns, rows, squareWidth] of [
    [40, 20, 2],
    [480, 154, 28],
    [124, 40, 9],
  ]) {
    terminal.resize(columns, rows);
    const isDrawn = () => placeOf(terminal, 'b1').x - placeOf(terminal, 'a1').x === squareWidth;
    await terminal.until(() => isDrawn() && terminal.text.includes('? help'));
    expect(terminal.text).toMatch(/Moves[\s\S]*Coach/);
  }
});

test('a flag falls by itself', async () => {
  const terminal = await openScreen([...TWO_PLAYERS, '--time', '0.005']);
  await terminal.until('0-1 Black wins on time');
  expect(terminal.text).toContain('0:00.0');
});

test('the Linux console gets no alternate screen and no glyph that it lacks', async () => {
  const terminal = await openScreen(TWO_PLAYERS, { env: { TERM: 'linux' } });
  expect(terminal.emulator.buffer.active.type).toBe('normal');
  expect(on(terminal, 'e1')).toBe('K');
});

test('a locale without UTF-8 gets ASCII, and the variables that Ink reads change nothing', async () => {
  const env = { LANG: 'C', CI: 'true', DEV: 'true', INK_SCREEN_READER: 'true' };
  const terminal = await openScreen(TWO_PLAYERS, { env });
  terminal.type(`e4${KEYS.enter}`);
  await terminal.until(() => on(terminal, 'e4') === 'P');
  expect(Buffer.byteLength(terminal.output)).toBe(terminal.output.length);
});

test('Chess960 is chosen at the set-up, has the coach but no book, and is resumed as Chess960', async () => {
  const home = tempFolder();
  const terminal = await openScreen(['--seed', '1', '--new'], { home });
  terminal.type(KEYS.down.repeat(5) + KEYS.right);
  await terminal.until('[Chess960]');
  terminal.type(`${KEYS.enter}e4${KEYS.enter}`);
  await terminal.until(/Computer played/);
  expect(terminal.text).toMatch(/Moves ─+ Chess960/);
  expect(terminal.output).not.toMatch(/book/i);
  terminal.type(KEYS.ctrlC);
  await terminal.exited;
  const { stdout } = await runProgram([], { home, input: 'pgn\n' });
  expect(stdout).toContain('[Variant "Chess960"]');
  expect(stdout).not.toContain('rnbqkbnr');
});
