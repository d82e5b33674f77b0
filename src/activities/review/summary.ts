/** The first page of a review. */

import { textBlock } from '../../app/effects.ts';
import type { Block, Choice, Menu } from '../../app/view.ts';
import { bookExit, bookMoves, openingOf } from '../../book/book.ts';
import { moveLabel } from '../../chess/notation/numbered.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { BLACK, COLORS, type Color, colorName, sideWord, WHITE } from '../../chess/rules/piece.ts';
import { counted, listInWords } from '../../chess/text.ts';
import { isError, isSerious, markOf, type Verdict } from '../../coach/judge.ts';
import { titleOf } from '../../coach/kinds.ts';
import { lessonKindOf } from '../../coach/review/lesson.ts';
import { bestMoves, keyMoments, tellsAlike } from '../../coach/review/moments.ts';
import { chancesOf, moverOf, pliesWhere, type Review, sideAccuracy } from '../../coach/review/review.ts';
import { storyOf } from '../../coach/review/story.ts';
import { mistakesOf } from '../../records/findings.ts';
import { shownName } from '../../records/listing.ts';
import type { Subject } from '../../records/subject.ts';

const ERRORS: readonly Verdict[] = ['inaccuracy', 'mistake', 'blunder'];
const POINTS_IN_WORDS = 6;

function scoreTable({ tags }: Subject, review: Review): Block {
  const row = (color: Color): string[] => {
    const accuracy = sideAccuracy(review, color);
    const count = (verdict: Verdict): number =>
      review.moves.filter((move) => moverOf(move) === color && move.verdict === verdict).length;
    return [
      shownName(tags, color),
      accuracy === undefined ? '-' : `${accuracy.toFixed(1)}%`,
      ...ERRORS.map(count).map(String),
    ];
  };
  return { kind: 'table', columns: ['', 'Accuracy', 'Inaccuracies', 'Mistakes', 'Blunders'], rows: COLORS.map(row) };
}

/** The player's winning chances through the game, or White's. */
export function chancesChart({ side = WHITE, game }: Subject, review: Review, cursor?: number): Block {
  const values = chancesOf(review).map((chances) => (side === BLACK ? 100 - chances : chances));
  const plies = Array.from({ length: POINTS_IN_WORDS }, (_, index) =>
    Math.ceil(((index + 1) * game.moves.length) / POINTS_IN_WORDS),
  );
  const byMove = new Map(plies.filter(Boolean).map((ply) => [game.positions[ply - 1].fullmoves, values[ply]]));
  const points = [...byMove].map(([move, value]) => `${Math.round(value)}% at move ${move}`);
  const summary = `${[`${Math.round(values[0])}% at the start`, ...points].join(', ')}.`;
  const ticks = game.moves.flatMap((_, ply) => {
    const { fullmoves, turn } = game.positions[ply];
    return turn === WHITE && (fullmoves % 5 === 0 || ply === 0) ? [{ index: ply + 1, label: String(fullmoves) }] : [];
  });
  const marks = pliesWhere(review, ({ verdict }) => isSerious(verdict)).map((ply) => ({
    index: ply + 1,
    tone: moverOf(review.moves[ply]) === side ? ('bad' as const) : ('good' as const),
  }));
  return {
    kind: 'chart',
    heading: `${colorName(side)}'s winning chances`,
    values,
    range: [0, 100],
    cursor,
    summary,
    side,
    ticks,
    marks,
  };
}

function bookInWords({ game }: Subject): string | undefined {
  const [opening, exit] = [openingOf(game), bookExit(game)];
  const name = opening ? `${opening.name}. ` : '';
  if (exit === undefined) return opening && `${name}The game never left the book.`;
  const position = game.positions[exit];
  const [usual] = bookMoves(position);
  if (!usual) return `${name}The book ends with ${moveLabel(game, exit - 1)}.`;
  return `${name}${colorName(position.turn)} left the book with ${moveLabel(game, exit)}; ${makeSan(position, usual.move)} is usual.`;
}

/** The coach's words on a ply, with the move's number in front. */
export function commentOn(review: Review, ply: number): string {
  const { position, move, text, verdict } = review.moves[ply];
  const [label, san] = [moveLabel(review.game, ply), makeSan(position, move)];
  return text.startsWith(san) ? label + text.slice(san.length) : `${label}${markOf(verdict)} ${text}`;
}

/** The comments on some plies, each without the sentences that an earlier one has had. */
function commentsOn(review: Review, plies: readonly number[]): string[] {
  const said = new Set<string>();
  const isNew = (sentence: string): boolean => !said.has(sentence) && !!said.add(sentence);
  return plies.map((ply) =>
    commentOn(review, ply)
      .split(/(?<=[^\d.]\.|[a-h]\d\.) /)
      .filter(isNew)
      .join(' '),
  );
}

export function summaryBlocks(subject: Subject, review: Review): Block[] {
  const [book, { account, lesson }] = [bookInWords(subject), storyOf(review, subject)];
  const moments = keyMoments(review);
  const finds = bestMoves(review, subject.side).filter((ply) => !moments.includes(ply));
  // The line of a move that punished an error has been given with the error.
  const punishing = finds.filter((ply) =>
    moments.some((moment) => moment === ply - 1 && tellsAlike(review.moves[moment], review.moves[ply])),
  );
  const comments = commentsOn(review, [...moments, ...finds.filter((ply) => !punishing.includes(ply))]);
  const punished =
    punishing.length > 0
      ? [`${listInWords(punishing.map((ply) => moveLabel(review.game, ply)))} took the chance at once.`]
      : [];
  const section = (heading: string, lines: readonly string[]): Block[] =>
    lines.length > 0 ? [textBlock({ heading, text: lines.join('\n') })] : [];
  return [
    scoreTable(subject, review),
    textBlock({ heading: 'Story', text: account }),
    textBlock({ heading: 'Lesson', text: lesson, tone: 'hint' }),
    chancesChart(subject, review),
    ...(book ? [textBlock({ text: `Opening: ${book}` })] : []),
    ...section('Your repertoire', subject.departure ? [subject.departure.text] : []),
    ...section('Key moments', comments.slice(0, moments.length)),
    ...section(subject.side === undefined ? 'Best moves' : 'Your best moves', [
      ...comments.slice(moments.length),
      ...punished,
    ]),
  ];
}

/** The ply of the player's costliest error or, in a game that is not theirs, of anyone's. */
export function worstMoment({ side }: Subject, review: Review): number | undefined {
  const errors = pliesWhere(review, (move) => isError(move.verdict) && moverOf(move) === (side ?? moverOf(move)));
  return errors.sort((a, b) => review.moves[b].loss - review.moves[a].loss)[0];
}

/** The summary in the order and the width that suit a panel beside the board of `ply`. */
export function summaryBeside(subject: Subject, review: Review, ply: number | undefined): Block[] {
  const [table, story, lesson, , ...rest] = summaryBlocks(subject, review);
  const { columns = [], rows } = table as Extract<Block, { kind: 'table' }>;
  const [names, ...figures] = columns.map((column, at) => [column, ...rows.map((row) => row[at])]);
  const heading = subject.side === undefined ? 'The worst moment' : 'Your worst moment';
  return [
    ...(ply === undefined ? [] : [textBlock({ heading, text: commentOn(review, ply), tone: 'bad' })]),
    story,
    chancesChart(subject, review, ply === undefined ? undefined : ply + 1),
    { kind: 'table', columns: names, rows: figures },
    lesson,
    ...rest,
  ];
}

export function summaryMenu(subject: Subject, review: Review): Menu {
  const mistakes = mistakesOf(subject, review).length;
  const kind = lessonKindOf(review, subject.side);
  const isUnclaimed = subject.side === undefined && subject.kept.kind === 'imported';
  const claim = (color: Color): Choice => ({
    label: `I played ${colorName(color)}`,
    detail: 'for drills and progress',
    command: `side ${sideWord(color)}`,
  });
  const rows: Choice[] = [
    ...(mistakes > 0 ? [{ label: `Retry ${counted(mistakes, 'mistake')}`, command: 'retry' }] : []),
    ...(keyMoments(review).length > 0 ? [{ label: 'See the key moments on the board', command: 'moment' }] : []),
    { label: 'Step through the game', command: 'first' },
    ...(kind && !isUnclaimed
      ? [{ label: `Take the lesson on "${titleOf(kind).toLowerCase()}"`, command: 'lesson' }]
      : []),
    ...(isUnclaimed ? COLORS.map(claim) : []),
  ];
  return { rows };
}
