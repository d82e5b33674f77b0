import { UsageError } from '../../chess/errors.ts';
import { defineCommand } from '../command.ts';
import { VIEW_FLAGS } from '../launch.ts';
import { READ_FLAGS } from '../read-flags.ts';

export const command = defineCommand({
  summary: 'Review the games of a PGN file, or your latest game',
  operands: '[FILE]',
  flags: {
    json: { summary: 'Write a line of JSON for each game' },
    pgn: { summary: 'Write the games with comments, better lines and scores; - is standard output', value: 'OUT' },
    fresh: { summary: 'With --json or --pgn: analyse again, even where a review is kept' },
    engine: { summary: 'Have another UCI engine do the searching', value: 'PATH' },
    ...READ_FLAGS,
    ...VIEW_FLAGS,
  },
  examples: [
    'chess-coach review',
    'chess-coach review game.pgn',
    'chess-coach review games.pgn --json',
    'chess-coach review games.pgn --pgn annotated.pgn',
  ],
  async run(flags, [path, extra]) {
    if (extra !== undefined) throw new UsageError(`review takes one file, and "${extra}" is a second`);
    if (flags.json && flags.pgn === '-') throw new UsageError("--json and --pgn - can't both have standard output");
    if (flags.json || flags.pgn) return (await import('../library/review-batch.ts')).reviewBatch(path, flags);
    if (flags.fresh) throw new UsageError('--fresh goes with --json or --pgn. In a review, type reanalyse');
    return (await import('../library/review-open.ts')).openFileReview(path, { ...flags, analysisEngine: flags.engine });
  },
});
