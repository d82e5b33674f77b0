import { movesTable } from '../../activities/analyse/explorer-panel.ts';
import { UsageError } from '../../chess/errors.ts';
import { parseFen, startPosition } from '../../chess/notation/fen.ts';
import { parseLanguage } from '../../chess/notation/letters.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { BLACK, WHITE } from '../../chess/rules/piece.ts';
import { counted } from '../../chess/text.ts';
import { positionAfter } from '../../records/explorer.ts';
import { openStore } from '../../store/open.ts';
import { blockLines } from '../../tui/line/render.ts';
import { defineCommand } from '../command.ts';
import { referenceTo } from '../input.ts';
import { print, printJson, printNotices } from '../output.ts';
import { ProgressBar } from '../progress-bar.ts';
import { READ_FLAGS } from '../read-flags.ts';

export const command = defineCommand({
  summary: 'What was played from a position, in your games or in a reference file',
  flags: {
    fen: { summary: 'The position; without it, the start', value: 'FEN' },
    moves: { summary: 'Moves to play from there first', value: 'MOVES' },
    file: { summary: 'A PGN file to search in place of your games. Its index is kept', value: 'PGN' },
    color: { summary: 'Only your games with this side', value: 'COLOR', choices: ['white', 'black'] },
    json: { summary: 'Write JSON' },
    ...READ_FLAGS,
  },
  examples: [
    'chess-coach explore --moves "e4 c5"',
    'chess-coach explore --color black',
    'chess-coach explore --file twic.pgn --json',
  ],
  async run(flags) {
    if (flags.file && flags.color) throw new UsageError('--color is for your own games, not for --file');
    const start = flags.fen ? parseFen(flags.fen) : startPosition();
    const position = positionAfter(flags.moves ?? '', start, parseLanguage(flags.letters ?? ''));
    const [store, bar] = [openStore(), new ProgressBar()];
    const explorer = await store.explorer(flags.file === undefined ? undefined : referenceTo(flags.file, flags));
    const unread = await explorer.update({
      onFault: (fault) => bar.warn(fault),
      onProgress: (share) => bar.update('Indexing', share),
    });
    bar.clear();
    const { games, moves } = explorer.at(position, flags.color ? (flags.color === 'white' ? WHITE : BLACK) : undefined);
    const table = moves.length > 0 ? blockLines(movesTable(position, moves), String) : [];
    if (flags.json)
      await printJson({
        games: games.length,
        moves: moves.map((one) => ({ ...one, move: makeSan(position, one.move) })),
      });
    else await print(`${[`${counted(games.length, 'game')} reached this position.`, ...table].join('\n')}\n`);
    if (unread > 0)
      bar.warn(`${counted(unread, 'game')} could not be read, and ${unread === 1 ? 'is' : 'are'} left out`);
    return printNotices(store) || unread > 0 ? 1 : 0;
  },
});
