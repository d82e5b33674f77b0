import { parseChallenge } from '../../activities/puzzles/challenges.ts';
import type { PuzzleFile } from '../../activities/puzzles/csv/puzzle-file.ts';
import type { Loader } from '../../app/activity.ts';
import { UsageError } from '../../chess/errors.ts';
import { printable } from '../../chess/text.ts';
import { parseTheme, THEMES } from '../../records/puzzle-themes.ts';
import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';
import { ProgressBar } from '../progress-bar.ts';
import { READ_FLAGS } from '../read-flags.ts';

/** Returns the exit code. */
function reportFaults({ fileName, faults, faultCount, breakage }: PuzzleFile): number {
  const more = faultCount > faults.length ? [`${faultCount - faults.length} more rows were left out`] : [];
  const all = [...faults, ...more, ...(breakage ? [breakage] : [])];
  for (const fault of all) console.error(`chess-coach: ${fileName}: ${printable(fault)}`);
  return all.length > 0 ? 1 : 0;
}

export const command = defineCommand({
  summary: 'Solve puzzles at your own rating, and hear why each try works or fails',
  operands: '[THEME | run | streak]',
  flags: {
    file: { summary: "Take the puzzles from a file in the form of Lichess's puzzle CSV", value: 'CSV' },
    guest: { summary: 'For a shared login: no file can be reached, and nothing is kept' },
    ...READ_FLAGS,
    ...VIEW_FLAGS,
  },
  examples: [
    'chess-coach puzzles',
    'chess-coach puzzles fork',
    'chess-coach puzzles threat',
    'chess-coach puzzles run',
    'chess-coach puzzles mate in 2 --file lichess_db_puzzle.csv.zst',
  ],
  async run(flags, operands) {
    const name = operands.join(' ');
    const words = parseChallenge(name) ?? parseTheme(name);
    if (name && !words)
      throw new UsageError(`unknown theme "${name}". Besides run and streak, the themes are ${THEMES.join(', ')}`);
    let file: PuzzleFile | undefined;
    const first: Loader = async (services) => {
      if (flags.file !== undefined) {
        if (!services.openFile) throw new UsageError("--file can't be used with --guest");
        const { PuzzleFile } = await import('../../activities/puzzles/csv/puzzle-file.ts');
        file = await PuzzleFile.open(await services.openFile(flags.file), services.seed());
        // Moves come from standard input too, so the two must not be read at once.
        if (flags.file === '-') {
          const bar = new ProgressBar();
          await file.readOn(undefined, (text) => bar.update(text, undefined));
          bar.clear();
        }
      }
      return { to: 'puzzles', words, collection: file };
    };
    const code = await launch(first, flags);
    return file ? reportFaults(file) : code;
  },
});
