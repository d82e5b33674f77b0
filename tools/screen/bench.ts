/**
 * Measures the built program in a real pty, as it would be felt over SSH: `bench.ts [bytes] [start] [latency]`, or all
 * three. Exits with 1 if a limit is missed.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KEYS } from './keys.ts';
import { clearsIn, cursorBytes, idleCost, latencies, letterBytes, percentile, pressKey, untilIdle } from './probes.ts';
import { PtyTerminal, type TerminalOptions } from './pty-terminal.ts';

const SIZES = [
  { columns: 80, rows: 24, cursorLimit: 200 },
  { columns: 124, rows: 40, cursorLimit: 500 },
];
const STARTS = 11;
const LATENCY_KEYS = 150;
/** Out of the book, with Black to move. */
const MIDDLEGAME = 'r1bq1rk1/pp2bppp/2n1pn2/2pp4/3P1B2/2PBPN1P/PP1N1PP1/R2QK2R b KQ - 0 8';

const given = process.argv.slice(2);
const wants = (part: string): boolean => given.length === 0 || given.includes(part);
const folder = mkdtempSync(join(tmpdir(), 'chess-coach-'));

function report(figure: string, value: number, limit: number, note = ''): void {
  const verdict = value <= limit ? 'ok' : 'MISSED';
  console.log(
    `  ${figure.padEnd(44)}${String(Number(value.toFixed(1))).padStart(6)}  of ${String(limit).padEnd(5)}${verdict}  ${note}`.trimEnd(),
  );
  if (!(value <= limit)) process.exitCode = 1;
}

/** Runs `use` from the first whole frame on, and then ends the program. */
async function withProgram<T>(
  args: string[],
  options: TerminalOptions,
  use: (terminal: PtyTerminal) => Promise<T> | T,
): Promise<T> {
  const terminal = new PtyTerminal([process.execPath, 'dist/chess.js', ...args], options);
  try {
    await terminal.until('? help');
    return await use(terminal);
  } finally {
    terminal.kill();
    await terminal.exited;
  }
}

async function measureStart(figure: string, options: TerminalOptions): Promise<void> {
  const [bare, ours]: number[][] = [[], []];
  for (let run = 0; run < STARTS; run++) {
    const node = new PtyTerminal([process.execPath, '-e', '0'], options);
    await node.exited;
    bare.push(node.ended - node.started);
    ours.push(await withProgram([], options, (terminal) => terminal.arrival - terminal.started));
  }
  const [node, program] = [bare, ours].map((times) => percentile(times, 0.5));
  report(figure, program / node, 6, `${program.toFixed(0)} ms against ${node.toFixed(0)} ms`);
}

async function playMove(terminal: PtyTerminal): Promise<void> {
  terminal.type(`e4${KEYS.enter}`);
  await terminal.until('Computer played');
}

async function measureGame(terminal: PtyTerminal, cursorLimit: number): Promise<void> {
  const firstFrame = terminal.output.length;
  await untilIdle(terminal);
  report('bytes for a cursor key, at most', await cursorBytes(terminal), cursorLimit);
  report('bytes for a typed letter, at most', await letterBytes(terminal), 60);
  for (const keys of ['?', KEYS.escape, 'F', 'F', 'H']) await pressKey(terminal, keys);
  await playMove(terminal);
  await untilIdle(terminal);
  const idle = await idleCost(terminal);
  report('bytes while idle', idle.bytes, 0);
  report('CPU while idle, % of a core', idle.cpuPercent, 1);
  report('full-screen clears after the first frame', clearsIn(terminal.output.slice(firstFrame)), 0);
}

async function measureLatency(terminal: PtyTerminal): Promise<void> {
  await terminal.until('thinking');
  const times = await latencies(terminal, LATENCY_KEYS);
  const note = `median ${percentile(times, 0.5).toFixed(1)}, worst ${Math.max(...times).toFixed(0)}, ${times.length} keys`;
  report('ms from key to screen as Master thinks, p95', percentile(times, 0.95), 30, note);
}

try {
  for (const { columns, rows, cursorLimit } of SIZES) {
    const options = { columns, rows, env: { CHESS_COACH_HOME: join(folder, String(columns)) } };
    const master = ['--level', 'master', '--color', 'white'];
    console.log(`${columns}x${rows}`);
    if (wants('start')) {
      await measureStart('first frame of the first run, times node -e 0', options);
      await withProgram(master, options, playMove);
      await measureStart('first frame of a saved game, times node -e 0', options);
    }
    if (wants('bytes')) await withProgram(master, options, (terminal) => measureGame(terminal, cursorLimit));
    if (wants('latency')) await withProgram([...master, '--fen', MIDDLEGAME, '--time', '90'], options, measureLatency);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
