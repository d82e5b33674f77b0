/** What has been played from the position on the board. */
import type { Task } from '../../app/activity.ts';
import { textBlock } from '../../app/effects.ts';
import type { Block } from '../../app/view.ts';
import { InputError } from '../../chess/errors.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { BLACK, colorName, WHITE } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { counted, printable } from '../../chess/text.ts';
import type { MoveTally } from '../../records/explorer.ts';
import { type AnalysisEvent, type Explored, type Source, toldOfFault } from './state.ts';

export const EXPLORING = 'exploring';
const EXAMPLES = 5;
const SIDES = new Map([
  ['white', WHITE],
  ['black', BLACK],
] as const);

function lookUp({ explorer, side }: Source, position: Position): Explored {
  const found = explorer.at(position, side);
  return { ...found, key: position.key, examples: explorer.describe(found.games.slice(0, EXAMPLES)) };
}

export const exploreAgain = (source: Source, position: Position, isAsked?: boolean): Task<AnalysisEvent> => ({
  type: 'task',
  id: EXPLORING,
  run: async () => ({ type: 'explored', source, explored: lookUp(source, position), isAsked }),
  failed: toldOfFault,
});

/** `where` is empty or `mine` for the library, `white` or `black` for the player's games with that side, or a file. */
export const exploreIn = (where: string, position: Position): Task<AnalysisEvent> => ({
  type: 'task',
  id: 'indexing',
  async run({ store, referenceAt }, signal, report) {
    const side = SIDES.get(where.toLowerCase() as 'white');
    const isOwn = side !== undefined || ['', 'mine'].includes(where.toLowerCase());
    if (!isOwn && !referenceAt) throw new InputError("a guest can't open files");
    const explorer = await store.explorer(isOwn ? undefined : await referenceAt?.(where));
    let percent = 0;
    const onProgress = (share = 0): void => {
      if (Math.floor(100 * share) > percent) report({ type: 'indexing', share });
      percent = Math.floor(100 * share);
    };
    const unread = await explorer.update({ onFault() {}, onProgress }, signal);
    const own = side === undefined ? 'Your games' : `Your games as ${colorName(side)}`;
    const name = printable(where.split(/[\\/]/).at(-1) ?? '') + (unread > 0 ? ` (${unread} unreadable)` : '');
    const source = { title: isOwn ? own : name, explorer, side };
    return { type: 'explored', source, explored: lookUp(source, position), isAsked: true };
  },
  failed: toldOfFault,
});

/** With `asLinks`, a click on a move plays it. */
export function movesTable(position: Position, moves: readonly MoveTally[], asLinks = false): Block {
  const rows = moves.map(({ move, games, white, draws, black }) => {
    const san = makeSan(position, move);
    return [asLinks ? `\`${san}\`` : san, ...[games, white, draws, black].map(String)];
  });
  return { kind: 'table', columns: ['Move', 'Games', '1-0', '½', '0-1'], rows };
}

export function explorerBlocks(
  position: Position,
  { title }: Source,
  { games, moves, examples }: Explored,
  asLinks: boolean,
): Block[] {
  const count = textBlock({
    text: `${title}: ${counted(games.length, 'game')} reached this position.`,
    isVerbatim: true,
  });
  if (games.length === 0)
    return [count, textBlock({ text: 'To look elsewhere: `explore mine`, or `explore FILE`.', tone: 'quiet' })];
  const list = examples.map(({ label }, index) => `\`game ${index + 1}\` ${label.replaceAll('`', "'")}`);
  return [
    count,
    ...(moves.length > 0 ? [movesTable(position, moves, asLinks)] : []),
    textBlock({ text: list.join('\n'), isVerbatim: true }),
  ];
}
