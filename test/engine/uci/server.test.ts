import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, onTestFinished, test } from 'vitest';
import { PROGRAM, runProgram } from '../../support/program.ts';

const uci = async (...lines: string[]) => (await runProgram(['uci'], { input: `${lines.join('\n')}\n` })).stdout;
const bestMoves = (output: string) => [...output.matchAll(/^bestmove (\S+)/gm)].map((match) => match[1]);

test('announces its options', async () => {
  const output = await uci('uci', 'isready');
  expect([...output.matchAll(/^option name (.*) type/gm)].map((match) => match[1])).toEqual([
    'Hash',
    'Threads',
    'Ponder',
    'MultiPV',
    'OwnBook',
    'Level',
    'UCI_LimitStrength',
    'UCI_Elo',
    'Seed',
    'UCI_Chess960',
    'Move Overhead',
  ]);
  expect(output).toContain(
    'Level type combo default Master var Beginner var Casual var Club var Strong var Expert var Master',
  );
  expect(output).toMatch(/uciok\nreadyok\n$/);
});

/** A running engine. `until` sends a command, and returns the output up to the line that starts with `start`. */
function conversation() {
  const child = spawn(process.execPath, [PROGRAM, 'uci']);
  onTestFinished(() => void child.kill());
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const until = async (command: string, start: string) => {
    child.stdin.write(`${command}\n`);
    const heard = [(await lines.next()).value];
    while (!heard.at(-1).startsWith(start)) heard.push((await lines.next()).value);
    return heard.join('\n');
  };
  return { child, until };
}

test('a pondering search answers only after ponderhit or stop, whatever its clock says', async () => {
  const { until } = conversation();
  // With a millisecond left, it would not get this deep on its own time.
  expect(await until('position startpos\ngo ponder wtime 1 btime 1', 'info depth 11')).not.toContain('bestmove');
  expect(await until('ponderhit', 'bestmove')).toMatch(/^bestmove \w{4} ponder \w{4}$/m);
  // Nor does it answer when it has nothing left to search.
  await until('position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1\ngo ponder wtime 9000 btime 9000', 'info depth 1');
  expect(await until('isready', 'readyok')).not.toContain('bestmove');
  expect(await until('stop', 'bestmove')).toMatch(/^bestmove a1a8$/m);
});

test('searches on several threads, across changes of their number and of the hash', async () => {
  const mate = ['position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1', 'go nodes 200000'];
  const changes = ['Threads value 3', 'Hash value 32', 'Threads value 2', 'Threads value 1'];
  const output = await uci(...changes.flatMap((change) => [`setoption name ${change}`, ...mate]));
  expect(bestMoves(output)).toEqual(changes.map(() => 'a1a6'));
});

test('answers isready, stop and quit during a search', async () => {
  const { child, until } = conversation();
  // Even with the mate found, an infinite search waits for `stop`.
  await until('position fen 7k/8/6K1/8/8/8/8/R7 w - - 0 1\ngo infinite', 'info depth 9');
  expect(await until('isready', 'readyok')).not.toContain('bestmove');
  expect(await until('stop', 'bestmove')).toContain('bestmove a1a8');
  await until('position startpos\ngo depth 99', 'info depth 2');
  child.stdin.write('quit\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('keeps to each kind of limit', async () => {
  const limits = [
    'depth 3',
    'nodes 500',
    'movetime 50',
    'wtime 300 btime 300 winc 0 binc 0 movestogo 5',
    'wtime -20 btime 1',
  ];
  const output = await uci('position startpos', ...limits.map((limit) => `go ${limit} searchmoves a2a3 h2h3`));
  expect(bestMoves(output)).toEqual(limits.map(() => expect.stringMatching(/^(a2a3|h2h3)$/)));
  expect(await uci('position fen kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1', 'go mate 2')).toMatch(
    /score mate 2 .*\nbestmove a1a6\n$/,
  );
});

test('a search for a mate ends when there is none', async () => {
  expect(bestMoves(await uci('position startpos', 'go mate 1'))).toEqual([expect.stringMatching(/^[a-h][12]/)]);
});

test('gives several lines', async () => {
  const output = await uci('setoption name multipv value 3', 'go depth 4');
  expect(new Set([...output.matchAll(/^info depth 4 .* multipv \d .* pv (\S+)/gm)].map((match) => match[1])).size).toBe(
    3,
  );
});

test('counts moves, and writes castling as the variant asks', async () => {
  const position = 'position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1';
  expect(await uci(position, 'go perft 3')).toMatch(/^e1g1: \d+$[\s\S]*^Nodes searched: 1197$/m);
  expect(await uci('setoption name UCI_Chess960 value true', position, 'go perft 1')).toContain('e1h1: 1');
});

test('UCI_Elo holds only under UCI_LimitStrength', async () => {
  const depthWith = async (...options: string[]) =>
    (await uci(...options.map((option) => `setoption name ${option}`), 'go depth 6')).match(/(?<= depth )\d+/g)?.at(-1);
  expect(await depthWith('UCI_Elo value 500')).toBe('6');
  expect(Number(await depthWith('UCI_Elo value 500', 'UCI_LimitStrength value true'))).toBeLessThan(3);
});

test('a level with a seed plays the same move each time', async () => {
  const go = ['ucinewgame', 'position startpos moves a2a3 h7h6', 'go'];
  const [first, second] = bestMoves(
    await uci('setoption name Level value Casual', 'setoption name Seed value 5', ...go, ...go),
  );
  expect(second).toBe(first);
  expect(first).toMatch(/^[a-h][12]/);
});

test('names what it refuses, and never moves in some other position', async () => {
  const output = await uci(
    'hello',
    'setoption name Hash value lots',
    'setoption name Colour value red',
    'position startpos moves e2e5',
    'go depth 1',
    'position startpos moves f2f3 e7e5 g2g4 d8h4',
    'go depth 1',
  );
  expect(output).toContain('unknown command "hello"');
  expect(output).toContain('Hash is a whole number from 1 to 1024, not "lots"');
  expect(output).toContain('there is no option "Colour"');
  expect(output).toContain('e2e5 is not a legal move');
  expect(output).toContain('score mate 0');
  expect(bestMoves(output)).toEqual(['0000', '0000']);
});
