import { LEVEL_FORMS, MY_LEVEL } from '../../board/terms.ts';
import { UsageError } from '../../chess/errors.ts';
import { TIME_FORMS } from '../../chess/time-control.ts';
import { LEVEL_IDS } from '../../engine/levels/levels.ts';
import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';
import { firstActivity } from '../play-flags.ts';
import { READ_FLAGS } from '../read-flags.ts';

function parseSeed(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^-?\d{1,15}$/.test(text)) return Number(text);
  throw new UsageError(`--seed is a whole number of up to 15 digits, not "${text}"`);
}

export const command = defineCommand({
  summary: 'Play chess, with a coach that tells you why. Without flags, goes back to your unfinished game.',
  flags: {
    level: {
      summary: `The computer's strength: ${LEVEL_FORMS}`,
      value: 'LEVEL',
      suggestions: [...LEVEL_IDS, MY_LEVEL],
    },
    color: { summary: 'Your side', value: 'COLOR', choices: ['white', 'black', 'random'] },
    opponent: { summary: 'Who you play', value: 'WHO', choices: ['computer', 'human'] },
    time: { summary: `A clock: ${TIME_FORMS}`, value: 'TIME' },
    fen: { summary: 'Start from this position', value: 'FEN' },
    pgn: { summary: 'Start from the end of the first game in this file', value: 'FILE' },
    chess960: { summary: 'Shuffle the back rank' },
    new: { summary: 'Start a new game; the unfinished one is kept' },
    seed: { summary: 'The same seed and the same moves give the same game, below Master', value: 'N' },
    engine: { summary: 'Play against another UCI engine', value: 'PATH' },
    guest: { summary: 'For a shared login: no files or engines can be reached, and nothing is kept' },
    ...READ_FLAGS,
    ...VIEW_FLAGS,
  },
  examples: [
    'chess-coach',
    'chess-coach --level club --color black --time 10+5',
    'chess-coach --level 1500',
    'chess-coach --opponent human',
    'chess-coach --fen "8/8/8/4k3/8/8/8/R3K3 w - - 0 1" --level master',
    "printf 'e4\\nNf3\\nhint\\n' | chess-coach --level casual --seed 1",
  ],
  run: async (flags) => launch(firstActivity(flags), { ...flags, seed: parseSeed(flags.seed) }),
});
