import { textBlock } from '../../app/effects.ts';
import { Paging } from '../../app/paging.ts';
import type { Block, Choice, Preview, View } from '../../app/view.ts';
import { stillBoard } from '../../board/board-view.ts';
import type { Game } from '../../chess/rules/game.ts';
import { COLORS, type Color, colorName, WHITE } from '../../chess/rules/piece.ts';
import { counted, printable } from '../../chess/text.ts';
import type { GameSummary } from '../../records/games.ts';
import {
  dateOf,
  familyOf,
  lengthOf,
  pairingOf,
  ratingOf,
  resultInWords,
  shortened,
  shownName,
} from '../../records/listing.ts';

export const PAGING = new Paging(15);
const [NAME_WIDTH, OPENING_WIDTH, TAG_WIDTH] = [11, 23, 60];

export interface Shelf {
  /** Newest first, as are those found. */
  readonly games: readonly GameSummary[];
  readonly names: readonly string[];
}

export interface LibraryState extends Shelf {
  readonly canImport: boolean;
  /** Reads a game's moves, for its preview. */
  gameOf(id: string): Game | undefined;
  /** The ids of the games of the file that was opened, in its order. No others are listed. */
  readonly only?: readonly string[];
  readonly query: string;
  /** Where the query is moves or a FEN: the ids of the games that reached that position. */
  readonly reached?: ReadonlySet<string>;
  readonly found: readonly GameSummary[];
  readonly page: number;
  /** The game whose page is open, and the one last opened. */
  readonly chosen?: GameSummary;
  readonly lastChosen?: string;
  readonly importing?: { readonly done: number; readonly total: number };
  /** What became of the last import. */
  readonly report?: string;
}

type Page = Omit<View, 'commands'>;

function gameRow(game: GameSummary, { gameOf }: LibraryState): Choice {
  const preview = (): Preview => {
    const whole = gameOf(game.id);
    return {
      board: whole && stillBoard(whole.position, game.side ?? WHITE, whole.lastMove),
      blocks: [detailsOf(game)],
    };
  };
  const detail = [dateOf(game.tags), resultInWords(game), shortened(familyOf(game) ?? '', OPENING_WIDTH)];
  return { label: pairingOf(game.tags, NAME_WIDTH), detail: detail.join('\t'), command: `open ${game.id}`, preview };
}

function status({ games, found, page, query, canImport, names }: LibraryState): string {
  if (games.length === 0)
    return `No games yet. Each one that you play is kept here${canImport ? ', and `import FILE` brings in others from a PGN file' : ''}.`;
  if (found.length === 0) return `No game matches "${printable(query)}". Go \`back\` to see them all.`;
  const { size } = PAGING;
  const range = found.length > size ? `${page * size + 1} to ${Math.min(found.length, (page + 1) * size)} of ` : '';
  const count = `${range}${counted(found.length, 'game')}${query ? ` with "${printable(query)}"` : ''}.`;
  const isUnclaimed = names.length === 0 && games.some(({ kind, side }) => kind === 'imported' && side === undefined);
  return `${count} ${isUnclaimed ? 'Say which are yours with `me NAME`.' : 'Type a player, opening or result to search.'}`;
}

function listPage(state: LibraryState): Page {
  const { report, lastChosen } = state;
  const games = PAGING.shown(state);
  const rows = [...games.map((game) => gameRow(game, state)), ...PAGING.moreRow(state)];
  const blocks = [...(report ? [report] : []), status(state)].map((text) => textBlock({ text, isVerbatim: true }));
  const initial = Math.max(
    0,
    games.findIndex(({ id }) => id === lastChosen),
  );
  return { title: 'Games', panel: { title: 'Games', blocks }, menu: rows.length > 0 ? { rows, initial } : undefined };
}

function detailsOf(game: GameSummary): Block {
  const { tags, side, opening, result } = game;
  const player = (color: Color): string[] => {
    const notes = [ratingOf(tags, color), color === side && 'you'].filter(Boolean).join(', ');
    return [colorName(color), `${shownName(tags, color, TAG_WIDTH)}${notes && ` (${notes})`}`];
  };
  const rows = [
    ...COLORS.map(player),
    ['Result', `${result === '*' ? 'Unfinished' : result}, after ${lengthOf(game)}`],
    ['Opening', shortened([opening?.eco, opening?.name].filter(Boolean).join(' '), TAG_WIDTH)],
    ['Event', shortened(tags.Event?.replace(/^\?$/, '') ?? '', TAG_WIDTH)],
    ['Date', dateOf(tags)],
  ];
  return { kind: 'table', rows: rows.filter(([, value]) => value !== '') };
}

function gamePage(game: GameSummary): Page {
  const isUnfinished = game.result === '*';
  const resume = { label: isUnfinished ? 'Continue' : 'Play on from the end', detail: '', command: 'continue' };
  const rows = [
    ...(isUnfinished ? [resume] : []),
    { label: 'Review', detail: 'accuracy, key moments and a lesson', command: 'review' },
    { label: 'Step through', detail: 'the moves on a board', command: 'view' },
    ...(isUnfinished ? [] : [resume]),
    { label: 'Guess the moves', detail: 'scored by the engine', command: 'guess' },
    { label: 'Delete', command: 'delete' },
    { label: 'Back to the list', command: 'back' },
  ];
  return { title: 'Games', panel: { title: pairingOf(game.tags), blocks: [detailsOf(game)] }, menu: { rows } };
}

export function libraryView(state: LibraryState): Page {
  if (state.importing) {
    const blocks: Block[] = [{ kind: 'progress', heading: 'Importing', ...state.importing }];
    return {
      title: 'Games',
      panel: { title: 'Games', blocks },
      menu: { rows: [{ label: 'Cancel', command: 'back' }] },
    };
  }
  return state.chosen ? gamePage(state.chosen) : listPage(state);
}
