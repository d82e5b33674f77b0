/** The coach's panel: which notes are on show, and the squares that they name. */

import { textBlock } from '../../app/effects.ts';
import type { Block, BoardView, Panel, Shape } from '../../app/view.ts';
import { moveShapes, remarkShapes } from '../../board/shapes.ts';
import { lineInWordsAt, stepsAt, variationMessages } from '../../board/stepping.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { resultOf } from '../../chess/rules/outcome.ts';
import { BLACK } from '../../chess/rules/piece.ts';
import { capitalised, printable } from '../../chess/text.ts';
import { isError } from '../../coach/judge.ts';
import type { Kind } from '../../coach/kinds.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { sideOf } from '../../records/played-game.ts';
import { navigatorOf } from './browse.ts';
import { bannerOf } from './last-words.ts';
import { blocksOf } from './notes.ts';
import {
  type GameState,
  isHuman,
  isInCoachLine,
  isPresent,
  lastHumanPly,
  type Note,
  nameOf,
  shownGame,
  shownOutcome,
  shownPly,
} from './state.ts';
import { canPlayOn, canRetry } from './take-back.ts';

const quiet = (text: string): Block => textBlock({ text, tone: 'quiet' });
const isAsked = ({ kind }: Note): boolean => kind === 'hint' || kind === 'answer';
const isWrongMove = ({ kind, explanation }: Note): boolean =>
  kind === 'verdict' && explanation !== undefined && isError(explanation.verdict);

/** Those of the position on the board and, unless it is an earlier one, the verdict on the player's last move. */
function visibleNotes(state: GameState): Note[] {
  const game = shownGame(state);
  const verdictPly = isPresent(state) ? lastHumanPly(state, game) + 1 : undefined;
  return state.notes.filter(({ kind, ply }) =>
    kind === 'verdict' && ply === verdictPly ? true : ply === shownPly(state) && kind !== 'spoken' && kind !== 'ending',
  );
}

function noteBlocks(state: GameState, note: Note): Block[] {
  if (note.isPending && note.kind === 'verdict') return [quiet('Looking at your move...')];
  if (note.isPending) return isAsked(note) ? [quiet('Thinking...')] : [];
  if (note.kind === 'reason') {
    const { game } = state.played;
    const heading = `${nameOf(state, game.positions[note.ply - 1].turn)} played ${makeSan(game.positions[note.ply - 1], game.moves[note.ply - 1])}`;
    return [textBlock({ heading, text: note.message?.text ?? '' })];
  }
  const isOpen = isWrongMove(note) && isPresent(state) && canRetry(state);
  return [...blocksOf(note), ...(isOpen ? [quiet('`show` the line, or `retry`')] : [])];
}

function endingBlocks(state: GameState): Block[] {
  const outcome = shownOutcome(state);
  if (!outcome) return [];
  const words = state.notes.filter(({ kind }) => kind === 'ending').flatMap(blocksOf);
  return [textBlock(bannerOf(state, outcome)), ...words];
}

function barBlocks(state: GameState): Block[] {
  const plies = shownPly(state);
  const bars = state.standings.slice(Math.max(0, plies - 2), plies + 1).findLast((standing) => standing?.bars)?.bars;
  if (!bars?.length || !state.settings.bar || shownOutcome(state)) return [];
  const side = sideOf(state.played);
  const sign = side === BLACK ? -1 : 1;
  const heading = side === undefined ? 'How White stands' : 'How you stand';
  return [
    { kind: 'bars', heading, isOptional: true, bars: bars.map(({ label, value }) => ({ label, value: sign * value })) },
  ];
}

function coachLineBlocks(state: GameState): Block[] {
  return [
    textBlock({
      heading: state.lineTitle,
      text: lineInWordsAt(navigatorOf(state)),
      steps: stepsAt(navigatorOf(state)),
      tone: 'hint',
    }),
    quiet('Left and Right step through it; Esc returns to the game.'),
  ];
}

function gameBlocks(state: GameState): Block[] {
  // The result comes first, and the coach has then only what it is asked.
  const notes = visibleNotes(state)
    .filter((note) => !shownOutcome(state) || isAsked(note))
    .flatMap((note) => noteBlocks(state, note));
  const isMovable = canPlayOn(state) && isHuman(state, shownGame(state).position.turn);
  const earlier = `An earlier position. ${isMovable ? 'Move to play on from here; ' : ''}Esc returns to the game.`;
  return [
    ...endingBlocks(state),
    ...notes,
    ...(isPresent(state) ? [] : [...variationMessages(navigatorOf(state)).map(textBlock), quiet(earlier)]),
    ...(state.queued.length > 0 ? [quiet(`Next: ${printable(state.queued.join(', '))} (Esc drops it)`)] : []),
    ...barBlocks(state),
  ];
}

export function panelOf(state: GameState): Panel {
  const blocks = isInCoachLine(state) ? coachLineBlocks(state) : gameBlocks(state);
  const outcome = shownOutcome(state);
  if (outcome) return { title: 'Game over', tag: resultOf(outcome), blocks };
  return { title: 'Coach', tag: capitalised(phaseOf(shownGame(state).position)), blocks };
}

/** The newest answer's squares; or else those of a mistake and of the tip, which are worth the attention. */
export function marksOf(state: GameState): Pick<BoardView, 'marks' | 'shapes'> {
  if (isInCoachLine(state)) return { marks: [] };
  const { position } = shownGame(state);
  const notes = visibleNotes(state).filter((note) => note.squares);
  const asked = notes.findLast(isAsked);
  const urgent = notes.filter((note) => note.kind === 'tip' || isWrongMove(note));
  const marked = asked ? [asked] : urgent.length > 0 ? urgent : notes.slice(-1);
  const shapesOf = ({ shapes, explanation, squares = [] }: Note): readonly Shape[] =>
    shapes ??
    (explanation ? moveShapes(explanation, position) : remarkShapes({ squares }, position, sideOf(state.played)));
  return { marks: [...new Set(marked.flatMap((note) => note.squares ?? []))], shapes: marked.flatMap(shapesOf) };
}

/** The principle or motif in the words on show: the newest answer's, or a mistake's, or else the newest of all. */
export function topicOf(state: GameState): Kind | undefined {
  const named = (note: Note): Kind | undefined => note.topic ?? note.explanation?.reasons[0]?.kind;
  const notes = visibleNotes(state).filter((note) => named(note) && named(note) !== 'book');
  const note = notes.findLast(isAsked) ?? notes.find(isWrongMove) ?? notes.at(-1);
  return note && named(note);
}
