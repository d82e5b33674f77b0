/** One move to guess. Whatever the guess, the game goes on as it was played. */

import type { Message } from '../../app/view.ts';
import { hintsToward } from '../../board/exercise/advice.ts';
import { type Context, DONE, type Exercise, type Ruling } from '../../board/exercise/exercise.ts';
import { worthShowing } from '../../board/navigator.ts';
import { moveLabel } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { type Color, colorName, opposite } from '../../chess/rules/piece.ts';
import { winPercent } from '../../chess/score.ts';
import { counted } from '../../chess/text.ts';
import type { Explanation, Remark } from '../../coach/explanation.ts';
import { isError } from '../../coach/judge.ts';
import { MOST_POINTS, pointsFor } from './points.ts';
import { isKnownSound, playersOf, type ScoreSheet, surnameOf } from './score-sheet.ts';

export interface Tally {
  readonly guesses: number;
  readonly points: number;
  /** Guesses that were the game's move. */
  readonly matches: number;
}

export interface Standing extends Tally {
  readonly sheet: ScoreSheet;
  /** The whole game. */
  readonly whole: Game;
  readonly side: Color;
  /** Of the move to guess. At the end, it is past the last. */
  readonly ply: number;
}

export interface Guess extends Exercise {
  /** Where the next exercise starts from. */
  readonly standing: Standing;
}

function noteOn({ sheet, whole }: Standing, ply: number): Message[] {
  const text = sheet.notes.get(ply);
  return text ? [{ heading: `Note on ${moveLabel(whole, ply)}`, text, tone: 'hint', isVerbatim: !sheet.classic }] : [];
}

interface Played {
  readonly played: Explanation;
  readonly isSound: boolean;
  readonly isOverruled: boolean;
  readonly text: string;
}

/** The coach on a move of the game. Where a deep search has shown it wrong, it gives no reason. */
async function onPlayed({ sheet, whole }: Standing, ply: number, { services, signal }: Context): Promise<Played> {
  const played = await (await services.coach()).explain(whole.upTo(ply), whole.moves[ply], { signal });
  const isSound = isKnownSound(sheet, whole, ply) ?? !isError(played.verdict);
  const isOverruled = isSound === isError(played.verdict);
  const san = makeSan(played.position, played.move);
  const ruling = isSound
    ? `${san} is sound, for a reason that lies deeper than the coach looks.`
    : `A deeper search than the coach's finds a better move than ${san}.`;
  return { played, isSound, isOverruled, text: isOverruled ? ruling : played.text };
}

/** Such as "2 points, after 1 hint". */
function worthInWords(earned: number, hints: number): string {
  const points = counted(Math.max(0, earned - hints), 'point');
  return hints > 0 && earned > 0 ? `${points}, after ${counted(hints, 'hint')}` : points;
}

/** The coach does not fault a move that is only a little worse, so the figures say where a point went. */
function guessInWords(guess: Explanation, played: Explanation, earned: number): string {
  const [own, theirs] = [guess, played].map(({ score }) => Math.round(winPercent(score)));
  const isUnexplained = earned < MOST_POINTS && !isError(guess.verdict) && own < theirs;
  return isUnexplained ? `${guess.text} Your winning chances would be ${own}%, against ${theirs}%.` : guess.text;
}

/** Without a move, the player has asked for the answer. */
async function judge(exercise: Guess, context: Context, move?: Move): Promise<Ruling> {
  const { standing, game } = exercise;
  const { whole, side, ply, guesses, points, matches } = standing;
  const { played, isSound, text } = await onPlayed(standing, ply, context);
  const isMatch = move === played.move;
  const guess = isMatch || move === undefined ? undefined : await context.explain(game, move);
  const earned = move === undefined ? 0 : pointsFor(guess ?? played, played, isSound);
  const worth = worthInWords(earned, context.hints);
  const tone = earned === MOST_POINTS ? 'good' : earned > 0 ? 'plain' : 'warning';
  const onGuess: Message[] = guess
    ? [
        {
          heading: `Your ${makeSan(game.position, guess.move)} (${worth})`,
          text: guessInWords(guess, played, earned),
          tone,
        },
      ]
    : [];
  const onGame: Message = isMatch
    ? { heading: `Yes, ${moveLabel(whole, ply)} (${worth})`, text, tone }
    : { heading: `${surnameOf(standing.sheet, side)} played ${moveLabel(whole, ply)}`, text };
  const tally = {
    guesses: guesses + 1,
    points: points + Math.max(0, earned - context.hints),
    matches: matches + Number(isMatch),
  };
  const next: Guess = { ...exercise, standing: { ...standing, ...tally } };
  const messages = [...onGuess, onGame, ...noteOn(standing, ply)];
  return { next, messages, line: guess && worthShowing(game, guess.line), goesOn: true };
}

/** The coach's idea, if it leads to the game's move; then the piece; then the move. */
async function hints({ standing: { whole, ply }, game }: Guess, context: Context): Promise<Remark[]> {
  const { move, steps } = await (await context.services.coach()).hints(game, context);
  return hintsToward(game.position, whole.moves[ply], move === whole.moves[ply] ? steps[0].text : undefined);
}

function scoreInWords({ guesses, points, matches, ...standing }: Standing): string {
  if (guesses === 0) return 'You made no guess.';
  const most = MOST_POINTS * guesses;
  const share = Math.round((100 * points) / most);
  const name = surnameOf(standing.sheet, standing.side);
  return `You scored ${points} of ${most} (${share}%), and found ${name}'s move ${counted(matches, 'time')} out of ${guesses}.`;
}

/** The other side's move, which has just been made, and then the question or the score. */
function questionOf(standing: Standing): Message[] {
  const { sheet, whole, side, ply } = standing;
  const isReply = ply > 0 && ply <= whole.moves.length;
  const reply = isReply ? `${surnameOf(standing.sheet, opposite(side))} played ${moveLabel(whole, ply - 1)}. ` : '';
  const note = isReply ? noteOn(standing, ply - 1) : [];
  if (ply < whole.moves.length) return [{ text: `${reply}Guess ${colorName(side)}'s move.` }, ...note];
  const result = /^[01]/.test(sheet.tags.Result ?? '') ? `, ${sheet.tags.Result}` : '';
  return [
    ...(reply ? [{ text: reply.trim() }] : []),
    ...note,
    { heading: `The end${result}`, text: scoreInWords(standing) },
  ];
}

export function guessAt(standing: Standing, isFirst: boolean): Guess {
  const { sheet, whole, side, ply, guesses, points } = standing;
  const isOver = ply >= whole.moves.length;
  const game = whole.upTo(Math.min(ply, whole.moves.length));
  const prompt = questionOf(standing);
  const exercise: Guess = {
    standing,
    id: String(ply),
    game,
    you: side,
    end: isOver ? 'solved' : undefined,
    explainsEarly: true,
    labels: {
      title: `Guess: ${playersOf(sheet)}`,
      heading: 'Guess the move',
      needsRoom: true,
      tag: guesses > 0 ? `${points} of ${MOST_POINTS * guesses}` : undefined,
      opponent: surnameOf(standing.sheet, opposite(side)),
      detail: surnameOf(standing.sheet, side) === colorName(side) ? undefined : `as ${surnameOf(standing.sheet, side)}`,
    },
    intro: isFirst ? ['board', ...prompt] : prompt,
    prompt,
    judge: (move, context) => judge(exercise, context, move),
    hints: (context) => hints(exercise, context),
    answer: (context) => judge(exercise, context),
    async why({ moves }, context) {
      const last = moves.length - 1;
      if (moves.some((move, index) => move !== whole.moves[index])) return undefined;
      const { isOverruled, text } = await onPlayed(standing, last, context);
      return isOverruled ? { text: sheet.notes.get(last) ?? text, squares: [] } : undefined;
    },
    // The coach looks at the game's move while the player thinks.
    prepare: async (context) => isOver || onPlayed(standing, ply, context),
    choices: () => [DONE, { label: 'Guess for the other side', command: 'swap' }],
  };
  return exercise;
}
