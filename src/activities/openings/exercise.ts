/** One opening line: the trainer plays the other side, and puts the line on the spaced schedule. */

import type { Message } from '../../app/view.ts';
import { hintsToward, squaresOfMove, wrongTry } from '../../board/exercise/advice.ts';
import { type Context, DONE, type Exercise, nextChoice, type Ruling } from '../../board/exercise/exercise.ts';
import { isBookMove, openingAt, openingOf } from '../../book/book.ts';
import { startPosition } from '../../chess/notation/fen.ts';
import { lineInWords, moveLabel } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import type { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import { colorName, opposite } from '../../chess/rules/piece.ts';
import { isError } from '../../coach/judge.ts';
import type { OpeningLine } from '../../records/repertoires.ts';
import { lineIdOf } from '../../records/repertoires.ts';
import { afterAnswer, dueInWords } from '../../records/schedule.ts';
import { isBookLine } from './lines.ts';

const ENDINGS = { known: 'Line complete, from memory', helped: 'Line complete', missed: 'Line complete, with a miss' };

export interface Entry {
  readonly line: OpeningLine;
  /** A book line that the player has never seen. It is shown a move at a time, and not asked. */
  readonly isNew: boolean;
}

/** The lines to go through, in order. */
export interface Session {
  readonly title: string;
  readonly entries: readonly Entry[];
  /** Every line of the repertoires in play. A move from one of these is no miss. */
  readonly known: readonly OpeningLine[];
  /** What the player reads at the end. */
  readonly closing: string;
}

interface Place extends Session {
  readonly index: number;
}

const lineOf = ({ entries, index }: Place): OpeningLine => entries[index].line;

const startsWith = ({ game }: OpeningLine, played: Game): boolean =>
  game.start.key === played.start.key && played.moves.every((move, ply) => game.moves[ply] === move);

/** Whether an earlier line of the session began with the same moves, up to and including this ply. */
function isFamiliar(place: Place, ply: number): boolean {
  const played = lineOf(place).game.upTo(ply + 1);
  return place.entries.slice(0, place.index).some(({ line }) => startsWith(line, played));
}

/** The author's note on a move, or else the idea of the opening that it makes. Each is told once in a session. */
function ideaOf(place: Place, ply: number): Message | undefined {
  const { game, notes } = lineOf(place);
  const opening = openingAt(game.positions[ply + 1]);
  const text = notes[ply] || opening?.idea;
  if (!text || isFamiliar(place, ply)) return undefined;
  const heading = [moveLabel(game, ply), opening?.name.split(/[:,] /).at(-1)].filter(Boolean).join(', ');
  return { heading, text, isVerbatim: text === notes[ply] };
}

/** What is said of the other side's move at `ply`. */
function replyInWords(place: Place, ply: number): Message {
  const { game, side } = lineOf(place);
  const san = makeSan(game.positions[ply], game.moves[ply]);
  return ideaOf(place, ply) ?? { text: `${colorName(opposite(side))} plays ${san}.` };
}

/** The session with a later line brought forward, if one goes on as `played` does. */
function switchedTo(place: Place, played: Game): Place | undefined {
  const { entries, index } = place;
  const other = entries.find(
    ({ line }, at) => at > index && line.side === lineOf(place).side && startsWith(line, played),
  );
  if (other?.isNew !== entries[index].isNew) return undefined;
  return { ...place, entries: entries.filter((entry) => entry !== other).toSpliced(index, 0, other) };
}

/** Whether a move that is not this line's belongs to the same book or repertoire. */
function isInAnotherLine(place: Place, { position }: Game, move: Move): boolean {
  const line = lineOf(place);
  const own = place.known.filter(({ source, side }) => source === line.source && side === line.side);
  if (own.length === 0 && isBookLine(line)) return isBookMove(position, move);
  return own.some(({ game }) =>
    game.moves.some((other, ply) => other === move && game.positions[ply].key === position.key),
  );
}

/** Plays the line's move at `ply`, and the reply if there is one. */
function followed(place: Place, ply: number): Ruling {
  const hasReply = ply + 1 < lineOf(place).game.moves.length;
  const next = exerciseAt(place, hasReply ? ply + 2 : ply + 1);
  const told = [ideaOf(place, ply), hasReply ? replyInWords(place, ply + 1) : undefined];
  return { next, messages: [...told.filter((message) => message !== undefined), ...next.prompt] };
}

async function judge(place: Place, game: Game, move: Move, { explain }: Context): Promise<Ruling> {
  const ply = game.moves.length;
  const wanted = lineOf(place).game.moves[ply];
  const onLine = move === wanted ? place : switchedTo(place, game.play(move));
  if (onLine) return followed(onLine, ply);
  const [san, marks] = [makeSan(game.position, move), squaresOfMove(wanted)];
  const advice = `This line goes on with ${makeSan(game.position, wanted)}.`;
  if (isInAnotherLine(place, game, move))
    return { ...wrongTry('Another line', `${san} is right too, in another line.`, advice), marks, isMiss: false };
  const { verdict, text, line } = await explain(game, move);
  const sound = isBookMove(game.position, move) ? 'is known theory' : 'is playable';
  const fault = isError(verdict) ? text : `${san} ${sound}, but it leaves what you are learning.`;
  return { ...wrongTry(`Not ${san}`, fault, advice, line), marks };
}

function exerciseAt(place: Place, ply: number, givenUp?: 'failed'): Exercise {
  const { title, entries, index, closing } = place;
  const line = lineOf(place);
  const { side, game: whole } = line;
  const [id, game, rest] = [lineIdOf(line), whole.upTo(ply), whole.moves.slice(ply)];
  const end = givenUp ?? (rest.length === 0 ? 'solved' : undefined);
  const isLast = index === entries.length - 1;
  const isMoveGiven = !end && entries[index].isNew && !isFamiliar(place, ply);
  const tag = `Line ${index + 1} of ${entries.length}`;
  const turn: Message = { text: isMoveGiven ? `Play ${makeSan(game.position, rest[0])}.` : 'Your move.', tone: 'hint' };
  return {
    id,
    game,
    you: side,
    end,
    isMoveGiven,
    explainsEarly: true,
    labels: {
      title: `Openings: ${title}`,
      heading: 'Trainer',
      tag,
      opponent: 'Trainer',
      movesTag: openingOf(game)?.name,
    },
    intro: [],
    prompt: end ? [] : [turn],
    marks: isMoveGiven ? squaresOfMove(rest[0]) : [],
    judge: (move, context) => judge(place, game, move, context),
    hints: () => hintsToward(game.position, rest[0]),
    answer: () => ({
      next: exerciseAt(place, ply + 1, 'failed'),
      messages: [{ heading: 'The answer', text: `${lineInWords(game.position, rest)}.`, tone: 'good' }],
      line: rest,
    }),
    save(recall, { store: { openingCards }, date }) {
      openingCards.add({ id, due: date().getTime(), content: line });
      openingCards.reschedule(id, (schedule) => afterAnswer(schedule, recall, date()));
      const due = openingCards.get(id)?.due;
      return { text: due === undefined ? '' : `It comes back ${dueInWords(due, date())}.` };
    },
    footer(recall, saved) {
      const text = [saved, isLast && closing].filter(Boolean).join(' ');
      return end && { heading: givenUp ? undefined : ENDINGS[recall], text, tone: 'good' };
    },
    choices(recall) {
      const rows = [isLast ? DONE : nextChoice('Next line'), { label: 'Again, from memory', command: 'again' }];
      return recall === 'known' ? rows : rows.toReversed();
    },
    again: () => lineExercise({ ...place, entries: entries.with(index, { line, isNew: false }) }),
  };
}

/** The line at `index` of the session, at the player's first turn. */
export function lineExercise(place: Place): Exercise {
  const { source, side, game } = lineOf(place);
  const opener = game.start.turn === side ? [] : [replyInWords(place, 0)];
  const exercise = exerciseAt(place, opener.length);
  const text = `You are ${colorName(side)}.`;
  return {
    ...exercise,
    intro: [
      { heading: exercise.labels.tag, text: `${source}. ${text}` },
      ...(game.start.key === startPosition().key ? [] : (['board'] as const)),
      ...opener,
      ...exercise.prompt,
    ],
    prompt: [...exercise.prompt, { heading: source, text }, ...opener],
  };
}
