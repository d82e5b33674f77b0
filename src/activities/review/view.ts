import { textBlock } from '../../app/effects.ts';
import type { Block, BoardView, Message, PlayerLine, Shape, Tone, View } from '../../app/view.ts';
import { moveListAt, playerLines } from '../../board/board-view.ts';
import { navigatorOn } from '../../board/navigator.ts';
import { drawnShapes, moveShapes, remarkShapes } from '../../board/shapes.ts';
import { lineInWordsAt, placeInWords, stepsAt, variationMessages } from '../../board/stepping.ts';
import { openingOf } from '../../book/book.ts';
import { moveLabel } from '../../chess/notation/numbered.ts';
import { type Color, colorName, WHITE } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { capitalised } from '../../chess/text.ts';
import { commentsAt, drawingsIn, wordsIn } from '../../chess/tree/comments.ts';
import { isError, isSerious, markOf, type Verdict } from '../../coach/judge.ts';
import { chancesOf } from '../../coach/review/review.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { pairingOf, ratingOf, shortened, shownName } from '../../records/listing.ts';
import type { Subject } from '../../records/subject.ts';
import { isOffGame, plyInGame, type ReviewState, shownGame } from './state.ts';
import { chancesChart, commentOn, summaryBeside, summaryMenu, worstMoment } from './summary.ts';

const LONGEST_COMMENT = 2000;

export function toneOf(verdict: Verdict): Tone {
  if (isError(verdict)) return isSerious(verdict) ? 'bad' : 'warning';
  return verdict === 'best' ? 'good' : 'plain';
}

/** What the file's author wrote at this point, without commands such as `[%clk]`. */
function fileComments({ at }: ReviewState): Message[] {
  const text = wordsIn(commentsAt(at));
  return text ? [{ heading: 'In the file', text: shortened(text, LONGEST_COMMENT), tone: 'quiet' }] : [];
}

function moveMessages(state: ReviewState): Message[] {
  if (isOffGame(state)) return [{ text: placeInWords(state.at) }];
  const [{ subject, review }, ply] = [state, plyInGame(state)];
  if (ply === 0) return [{ text: 'The start of the game. Step on with `next`, or try a move of your own.' }];
  if (!review) return [{ text: moveLabel(subject.game, ply - 1) }];
  const { verdict } = review.moves[ply - 1];
  const comment = { heading: capitalised(verdict), text: commentOn(review, ply - 1), tone: toneOf(verdict) };
  return isError(verdict)
    ? [comment, { text: 'See the `better` line, or how to `punish` it.', tone: 'quiet' }]
    : [comment];
}

function departureMessages(state: ReviewState): Message[] {
  const { departure } = state.subject;
  const isHere = !isOffGame(state) && departure?.ply === plyInGame(state) - 1;
  return isHere ? [{ heading: 'Your repertoire', text: departure.text, tone: 'hint' }] : [];
}

/** What there is to read beside the board. */
export function boardMessages(state: ReviewState): Message[] {
  const { at, aside } = state;
  if (!at.returnTo)
    return aside
      ? [aside]
      : [...moveMessages(state), ...departureMessages(state), ...fileComments(state), ...variationMessages(at)];
  return [
    ...(aside ? [aside] : []),
    { text: lineInWordsAt(at), steps: stepsAt(at) },
    { text: 'Go `back` to the game.', tone: 'quiet' },
  ];
}

/** A side's clock as it stood after its last move. */
function clockAt({ game, clocks }: Subject, ply: number, color: Color): PlayerLine['clock'] {
  const milliseconds = clocks[ply - (game.positions[ply].turn === color ? 2 : 1)];
  return milliseconds === undefined ? undefined : { milliseconds, isRunning: false };
}

function playerOf(state: ReviewState, color: Color): PlayerLine {
  const { tags, side } = state.subject;
  const name = shownName(tags, color);
  const details = [name === colorName(color) ? color === side && 'you' : colorName(color), ratingOf(tags, color)];
  return {
    name,
    detail: details.filter(Boolean).join(', '),
    clock: isOffGame(state) ? undefined : clockAt(state.subject, plyInGame(state), color),
  };
}

function coachShapes(state: ReviewState, position: Position): Shape[] {
  const { aside, review, subject } = state;
  if (aside) return remarkShapes(aside, position, subject.side);
  const explanation = isOffGame(state) ? undefined : review?.moves[plyInGame(state) - 1];
  return explanation ? moveShapes(explanation, position, isError(explanation.verdict)) : [];
}

function boardOf(state: ReviewState): BoardView {
  const [{ subject, review, aside }, ply] = [state, plyInGame(state)];
  const shown = shownGame(state);
  const own =
    isOffGame(state) || !review
      ? undefined
      : { chances: chancesOf(review)[ply], squares: review.moves[ply - 1]?.squares };
  return {
    position: shown.position,
    place: state.at,
    orientation: subject.side ?? WHITE,
    lastMove: shown.lastMove,
    marks: aside?.squares ?? own?.squares ?? [],
    shapes: [...drawnShapes(drawingsIn(commentsAt(state.at))), ...coachShapes(state, shown.position)],
    isMovable: shown.position.legalMoves().length > 0,
    players: playerLines(shown, (color) => playerOf(state, color)),
    chances: aside?.chances ?? own?.chances,
  };
}

function statusBlocks(state: ReviewState): Block[] {
  const { subject, review, progress } = state;
  // The key moments get a second look after the last move.
  if (progress !== undefined)
    return [{ kind: 'progress', heading: 'Analysing', done: progress, total: subject.game.moves.length + 1 }];
  if (!review) return [textBlock({ text: "Type `review` for the coach's opinion of every move.", tone: 'quiet' })];
  return isOffGame(state) ? [] : [chancesChart(subject, review, plyInGame(state))];
}

function boardPage(state: ReviewState): Pick<View, 'board' | 'moves' | 'panel'> {
  const { review, at } = state;
  const shown = shownGame(state);
  const marks = review?.moves.map(({ verdict }) => markOf(verdict));
  const blocks = [...boardMessages(state).map(textBlock), ...statusBlocks(state)];
  return {
    board: boardOf(state),
    moves: { ...moveListAt(at, marks), tag: openingOf(shown)?.name },
    panel: { title: 'Coach', tag: isOffGame(state) ? 'Variation' : capitalised(phaseOf(shown.position)), blocks },
  };
}

export function reviewView(state: ReviewState): Omit<View, 'commands'> {
  const { subject, review, page } = state;
  const result = subject.tags.Result === '*' ? '' : `, ${shortened(subject.tags.Result ?? '', 7)}`;
  const tag = pairingOf(subject.tags) + result;
  const title = `Review: ${tag}`;
  if (page === 'board') return { title, ...boardPage(state) };
  if (review) {
    const ply = worstMoment(subject, review);
    const at = navigatorOn(subject.tree, ply === undefined ? undefined : ply + 1);
    return {
      title,
      board: { ...boardOf({ ...state, at }), isMovable: false },
      panel: { title: 'Summary', tag, blocks: summaryBeside(subject, review, ply) },
      menu: summaryMenu(subject, review),
    };
  }
  return {
    title,
    board: { ...boardOf({ ...state, at: navigatorOn(subject.tree) }), isMovable: false },
    panel: { title: 'Summary', tag, blocks: statusBlocks(state) },
    menu: { rows: [{ label: 'Cancel', command: 'cancel' }] },
  };
}
