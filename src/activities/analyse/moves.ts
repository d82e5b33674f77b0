/** Moves as they are typed on the analysis board: one, or a whole line from a scoresheet. */
import { goToPly } from '../../board/navigator.ts';
import { readMoves } from '../../board/read-move.ts';
import { lastMoveInWords } from '../../board/stepping.ts';
import { makeFen, START_FEN } from '../../chess/notation/fen.ts';
import type { Language } from '../../chess/notation/letters.ts';
import { plyOf } from '../../chess/notation/numbered.ts';
import { typedInEnglish } from '../../chess/notation/typed-letters.ts';
import { outcomeInWords, outcomeOf } from '../../chess/rules/outcome.ts';
import { addMove, type TreePlace, withTags } from '../../chess/tree/edit.ts';
import { gameAt, isInVariation, pliesTo } from '../../chess/tree/path.ts';
import { edit } from './change.ts';
import { type AnalysisState, placeOf, refuse, type Turn } from './state.ts';

const MOST_PLIES = 600;
/** Each variation is two numbers of a path, and the reader takes them 500 deep. */
const LONGEST_PATH = 900;
export const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'];

/**
 * A line that starts with a move's number, as in `3... Qa5`, is played from there: in the line on the board, or else in
 * the main line. Undefined if neither is that long.
 */
function startOf(place: TreePlace, text: string): TreePlace | undefined {
  const [, number, dots] = /^(\d+) ?(\.{3}|…|\.)/.exec(text) ?? [];
  const plies = 2 * (Number(number) - 1) + (dots === '.' ? 0 : 1) - plyOf(place.tree.start);
  // People write `3. Qa5` for Black's move too, so a number alone never takes back one half-move.
  if (!(plies >= 0) || (dots === '.' && plies === pliesTo(place.path) - 1)) return place;
  const found = [place, { ...place, path: [0] }]
    .map((from) => goToPly(from, plies))
    .find(({ path }) => pliesTo(path) === plies);
  // The moves under a diagram have the numbers of the game that it came from.
  return found ?? (makeFen(place.tree.start) === START_FEN ? undefined : place);
}

export function playTyped(state: AnalysisState, typed: string, letters: Language): Turn {
  const words = typed.split(/\s+/);
  const result = words.length > 1 && RESULTS.includes(words[words.length - 1]) ? words.pop() : undefined;
  // A move that stands alone has been translated already.
  const text = words
    .map((word) => (words.length > 1 ? word.replace(/[^\d.].*/, (move) => typedInEnglish(move, letters)) : word))
    .join(' ');
  const start = startOf(placeOf(state), text);
  if (!start)
    return refuse(
      state,
      `The game has not reached move ${Number.parseInt(text, 10)} yet. Without a number, a move is played here.`,
    );
  const { position, positions } = gameAt(start.tree, start.path);
  const reading = readMoves(position, text, { earlier: positions, most: MOST_PLIES });
  if ('effect' in reading) return { state, effects: [reading.effect] };
  const end = reading.moves.reduce(addMove, start);
  if (end.path.length > LONGEST_PATH) return refuse(state, 'Variations go no deeper: `promote` this one first.');
  const tree = result && !isInVariation(end.path) ? withTags(end.tree, { Result: result }) : end.tree;
  if (tree === start.tree) return edit(state, end);
  const outcome = outcomeOf(gameAt(tree, end.path));
  const where = `After ${lastMoveInWords(end)}${isInVariation(end.path) ? ', in a variation' : ''}.`;
  return edit(state, { ...end, tree }, outcome ? `${where} ${outcomeInWords(outcome)}.` : where);
}
