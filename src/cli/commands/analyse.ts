import type { Loader } from '../../app/activity.ts';
import { UsageError } from '../../chess/errors.ts';
import { parseFen } from '../../chess/notation/fen.ts';
import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';
import { READ_FLAGS } from '../read-flags.ts';

export const command = defineCommand({
  summary: 'The analysis board: variations, notes, the engine with the coach, and the explorer',
  operands: '[FILE]',
  flags: {
    fen: { summary: 'Start from this position', value: 'FEN' },
    new: { summary: 'Start from an empty board; your last study is kept' },
    engine: { summary: 'Have another UCI engine do the searching', value: 'PATH' },
    ...READ_FLAGS,
    ...VIEW_FLAGS,
  },
  examples: [
    'chess-coach analyse',
    'chess-coach analyse study.pgn',
    'chess-coach analyse --fen "8/8/8/4k3/8/8/4P3/4K3 w" --engine stockfish',
    "printf '1. e4 e5 2. Nf3\\ncomment The usual move.\\nsave game.pgn\\n' | chess-coach analyse --new",
  ],
  async run(flags, [path, extra]) {
    if (extra !== undefined) throw new UsageError(`analyse takes one file, and "${extra}" is a second`);
    if (path !== undefined && flags.fen) throw new UsageError('give a file or --fen, not both');
    const first: Loader = async (services) => {
      if (flags.engine) await services.analysis();
      if (path !== undefined) return { to: 'analyse', file: (await import('../input.ts')).referenceTo(path, flags) };
      if (!flags.fen) return { to: 'analyse', trees: flags.new ? [] : undefined };
      const position = parseFen(flags.fen);
      return { to: 'analyse', from: { position, orientation: position.turn } };
    };
    return launch(first, { ...flags, analysisEngine: flags.engine });
  },
});
