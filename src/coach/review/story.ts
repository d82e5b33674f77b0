/** A reviewed game in a few sentences: the opening, the turn, the end with one thing done well, and a lesson. */
import { openingOf } from '../../book/book.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { outcomeInWords, outcomeOf } from '../../chess/rules/outcome.ts';
import { BLACK, type Color, opposite, WHITE } from '../../chess/rules/piece.ts';
import { capitalised, counted } from '../../chess/text.ts';
import { phaseOf } from '../../engine/eval/phase.ts';
import { degreeInWords, leadOf } from '../advice/wording/standing.ts';
import type { Explanation } from '../explanation.ts';
import { isError } from '../judge.ts';
import { numberInWords } from '../wording/material.ts';
import { Narrator, sentences } from '../wording/narrator.ts';
import { errorInWords, findInWords } from './faults.ts';
import { lessonOf, pupilOf } from './lesson.ts';
import { bestMoves, faultOf, meritOf } from './moments.ts';
import { moverOf, type Review } from './review.ts';
import { leadChanges, turningPoint } from './turning-point.ts';

/** A side is short of time with under this share of its first clock, and under this many milliseconds. */
const SHORT = { share: 0.15, most: 120_000 };
/** Fewer sound moves in a row are not worth praise. */
const STEADY_MOVES = 5;

/** What a game's record adds to its moves. */
export interface Circumstances {
  /** The player's. */
  readonly side?: Color;
  readonly tags: Readonly<Record<string, string>>;
  /** The mover's time left after each ply, in milliseconds, where it is known. */
  readonly clocks: readonly (number | undefined)[];
}

export interface Story {
  /** Three sentences, or fewer for a game of a few moves. */
  readonly account: string;
  readonly lesson: string;
}

/** Without the dot of a move number, which would read as the end of a sentence. */
const moveInWords = ({ position, move }: Explanation): string =>
  `${makeSan(position, move)} on move ${position.fullmoves}`;

/** How the sides stand by a move's score, or by the best score before it: "you were clearly better". */
function standingInWords(say: Narrator, move: Explanation, when: 'before' | 'after'): string {
  const lead = leadOf(when === 'before' ? move.best.score : move.score, moverOf(move));
  return lead ? `${say.does(lead.color, 'were', 'was')} ${degreeInWords(lead)}` : 'the game was level';
}

/** The ply before which the opening is judged: its last, or the turn if that comes sooner. */
function openingEnd({ game, moves }: Review, turn?: number): number {
  const over = game.positions.findIndex((position) => phaseOf(position) !== 'opening');
  return Math.min(over < 0 ? Infinity : over, moves.length - 1, turn ?? Infinity);
}

function openingInWords(say: Narrator, review: Review, turn?: number): string {
  const { game, moves } = review;
  if (phaseOf(game.start) !== 'opening') return `From the position given, ${standingInWords(say, moves[0], 'before')}.`;
  const end = openingEnd(review, turn);
  const name = openingOf(game)?.name.split(':')[0];
  const opening = name ? `the ${name.replace(/^The /, '')}` : 'the opening';
  const standing = standingInWords(say, moves[end], 'before');
  if (phaseOf(game.positions[end]) !== 'opening') return `Coming out of ${opening}, ${standing}.`;
  const played = moves[end].position.fullmoves - 1;
  if (played === 0) return `At the start, ${standing}.`;
  return `${name ? `It began as ${opening}, and after` : 'After'} ${counted(played, 'move')} ${standing}.`;
}

/** The time left after a ply, if it was little. */
export function shortTime({ clocks }: Circumstances, ply: number): number | undefined {
  const [first, left] = [clocks.find((clock, nth) => nth % 2 === ply % 2 && clock !== undefined), clocks[ply]];
  return first !== undefined && left !== undefined && left < Math.min(SHORT.most, first * SHORT.share)
    ? left
    : undefined;
}

/** What came between the opening and the turn, as the start of a sentence that goes on with "turned". */
function swingsInWords(changes: number, lostLead: boolean): string {
  if (changes >= 2)
    return `The lead changed hands ${changes === 2 ? 'twice' : `${numberInWords(changes)} times`} before the game`;
  return lostLead ? 'That lead slipped away, and the game' : 'It';
}

function turnInWords(say: Narrator, review: Review, turn: number | undefined, record: Circumstances): string {
  const { moves } = review;
  if (turn === undefined) {
    const [first, last] = [moves[0], moves[moves.length - 1]];
    const [from, to] = [leadOf(first.best.score, moverOf(first)), leadOf(last.score, moverOf(last))];
    if (!to) return 'Neither side made a serious mistake that changed how it stood.';
    return from?.color === to.color && degreeInWords(from) === degreeInWords(to)
      ? `${capitalised(say.side(to.color))} kept that lead.`
      : `No one move turned it: ${say.whose(to.color)} lead grew by small steps.`;
  }
  const [error, changes, left] = [moves[turn], leadChanges(review, turn), shortTime(record, turn)];
  const fault = faultOf(error);
  const early = moves[openingEnd(review, turn)];
  const [first, last] = [early, error].map((move) => leadOf(move.best.score, moverOf(move))?.color);
  const lostLead = first !== undefined && first !== last;
  const swings = swingsInWords(changes, lostLead);
  const clock = left === undefined ? '' : `, with ${counted(Math.floor(left / 1000), 'second')} left,`;
  const why = fault ? errorInWords(say, error, fault) : `passed over ${makeSan(error.position, error.best.moves[0])}`;
  const [was, is] = [standingInWords(say, error, 'before'), standingInWords(say, error, 'after')];
  return `${swings} turned at ${moveInWords(error)}, when ${say.side(moverOf(error))}${clock} ${why}${was === is || fault?.mate ? '' : `, and from there ${is}`}.`;
}

function endInWords(say: Narrator, { game, moves }: Review, { tags }: Circumstances): string {
  const last = moves[moves.length - 1];
  const [on, outcome] = [`on move ${last.position.fullmoves}`, outcomeOf(game)];
  if (outcome?.winner !== undefined) return `${say.side(outcome.winner)} gave mate ${on}`;
  const winner = ({ '1-0': WHITE, '0-1': BLACK } as Record<string, Color | undefined>)[tags.Result];
  const lead = leadOf(last.score, moverOf(last));
  const standing = (): string =>
    lead ? `${say.does(lead.color, 'were', 'was')} ${degreeInWords(lead)} on the board` : 'the position was level';
  const isOnTime = /\btime\b/i.test(tags.Termination ?? '');
  if (winner !== undefined) {
    const isEarned = lead?.color === winner && degreeInWords(lead) !== 'slightly better';
    const end = isOnTime ? `${say.side(opposite(winner))} lost on time ${on}` : `${say.side(winner)} won ${on}`;
    return isEarned ? end : `${end}, though ${lead?.color === winner ? 'the game was still open' : standing()}`;
  }
  if (outcome) return `it ended ${on} in a ${outcomeInWords(outcome).replace('Draw', 'draw').split(':')[0]}`;
  if (tags.Result !== '1/2-1/2') return `the game stops unfinished ${on}`;
  return `it was drawn ${on}${isOnTime ? ' when a flag fell' : ''}${lead ? `, though ${standing()}` : ''}`;
}

/** The finest move, or else the longest run without an error. */
function praiseInWords(say: Narrator, review: Review, color: Color): string | undefined {
  const finds = bestMoves(review, color).sort((a, b) => meritOf(review, b) - meritOf(review, a));
  for (const move of finds.map((ply) => review.moves[ply])) {
    const what = findInWords(say, move);
    if (what) return `${say.whose(color)} best moment was ${moveInWords(move)}, ${what}`;
  }
  let [run, longest] = [0, 0];
  for (const move of review.moves.filter((own) => moverOf(own) === color)) {
    run = isError(move.verdict) ? 0 : run + 1;
    longest = Math.max(longest, run);
  }
  return longest >= STEADY_MOVES
    ? `${say.side(color)} played ${numberInWords(longest)} sound moves in a row`
    : undefined;
}

/** It is told to the player or, if neither side is theirs, of the side that has more to learn. */
export function storyOf(review: Review, record: Circumstances): Story {
  const { game, moves } = review;
  if (moves.length === 0) return { account: 'No move was played.', lesson: 'There is nothing to learn from yet.' };
  const say = new Narrator({ you: record.side }, game.start);
  const turn = turningPoint(review);
  const praise = praiseInWords(say, review, pupilOf(review, record.side));
  const end = capitalised(endInWords(say, review, record));
  const hurried = moves.filter((_, ply) => shortTime(record, ply) !== undefined);
  return {
    account: sentences(
      openingInWords(say, review, turn),
      turnInWords(say, review, turn, record),
      `${end}${praise ? `; ${praise}` : ''}.`,
    ),
    lesson: lessonOf(review, record.side, hurried),
  };
}
