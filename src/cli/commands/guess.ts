import type { Loader } from '../../app/activity.ts';
import { UsageError } from '../../chess/errors.ts';
import { BLACK, WHITE } from '../../chess/rules/piece.ts';
import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';
import { READ_FLAGS } from '../read-flags.ts';

function numberOf(flag: string, value: string | undefined): number | undefined {
  if (value !== undefined && !/^[1-9]\d{0,8}$/.test(value))
    throw new UsageError(`--${flag} takes a whole number, from 1`);
  return value === undefined ? undefined : Number(value);
}

export const command = defineCommand({
  summary: 'Guess the moves of a classic game, or of any game of a PGN file',
  operands: '[FILE]',
  flags: {
    game: { summary: 'Which game of the file, or of the classics', value: 'N' },
    color: { summary: "The side to guess for. Without it, the winner's", value: 'COLOR', choices: ['white', 'black'] },
    from: { summary: 'The first move to guess', value: 'N' },
    ...READ_FLAGS,
    ...VIEW_FLAGS,
  },
  examples: [
    'chess-coach guess',
    'chess-coach guess --game 5',
    'chess-coach guess games.pgn',
    'chess-coach guess games.pgn --game 12 --color black --from 10',
  ],
  async run(flags, [path, extra]) {
    if (extra !== undefined) throw new UsageError(`guess takes one file, and "${extra}" is a second`);
    if (path === '-') throw new UsageError("the guesses come from standard input, so the games can't: name a file");
    const [only, from] = [numberOf('game', flags.game), numberOf('from', flags.from)];
    const start = {
      from,
      side: flags.color === undefined ? undefined : flags.color === 'white' ? WHITE : BLACK,
    } as const;
    const first: Loader = async () => {
      if (path === undefined) return { to: 'guess', classic: only, start };
      const [{ readGames }, { openInput }, { ProgressBar }] = await Promise.all([
        import('../../activities/guess/file.ts'),
        import('../input.ts'),
        import('../progress-bar.ts'),
      ]);
      const bar = new ProgressBar();
      const reading = readGames(await openInput(path, flags), {
        only,
        onProgress: (share) => bar.update('Reading', share),
      });
      return { to: 'guess', file: await reading.finally(() => bar.clear()), start };
    };
    return launch(first, flags);
  },
});
