/**
 * Plays whole games through a real pty, with typed and cursor moves.
 * Without arguments: one against each level, from the packed install.
 * With a command that opens the set-up or a game with White, such as `ssh -t HOST`: one game through that.
 */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LEVEL_IDS } from '../../src/engine/levels/levels.ts';
import { KEYS } from './keys.ts';
import { installPacked } from './packed.ts';
import { playGame } from './player.ts';
import { PtyTerminal } from './pty-terminal.ts';

const SOUND_MOVES = 25;
const folder = mkdtempSync(join(tmpdir(), 'chess-coach-'));

async function play(name: string, command: readonly string[]): Promise<void> {
  const terminal = new PtyTerminal(command, { cwd: folder, env: { CHESS_COACH_HOME: join(folder, 'home') } });
  try {
    await terminal.until('? help');
    if (terminal.text.includes('Press Enter to start')) terminal.type(`strong${KEYS.enter}${KEYS.enter}`);
    const { moves, result } = await playGame(terminal, SOUND_MOVES);
    terminal.type(KEYS.ctrlC);
    const { exitCode } = await terminal.exited;
    console.log(`${name}: ${result} Exit code ${exitCode}.\n  ${moves.join(' ')}`);
    if (exitCode !== 0) process.exitCode = 1;
  } finally {
    terminal.kill();
  }
}

try {
  const given = process.argv.slice(2);
  if (given.length > 0) await play(given[0], given);
  else {
    const program = await installPacked(folder);
    for (const level of LEVEL_IDS) await play(level, [program, '--level', level, '--color', 'white', '--seed', '1']);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
