import { expect, test } from 'vitest';
import { installPacked } from '../../../tools/screen/packed.ts';
import { playGame } from '../../../tools/screen/player.ts';
import { tempFolder } from '../../support/program.ts';
import { KEYS, openTerminal } from '../../support/terminal.ts';

test('the tarball, installed outside the checkout, plays a game to its end', async () => {
  const cwd = tempFolder();
  const program = await installPacked(cwd);
  const terminal = openTerminal([program, '--level', 'strong', '--color', 'white', '--seed', '1'], { cwd });
  const { moves, result } = await playGame(terminal, 0);
  expect([moves.at(-1), result]).toEqual([expect.stringMatching(/#$/), '0-1 Black wins by checkmate.']);
  terminal.type(KEYS.ctrlC);
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
});
