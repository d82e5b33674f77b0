/** What there is to train today, of each kind, and why. */
import type { Route } from '../../app/routes.ts';
import { misfitOf, puzzlesFor, topicsFor } from '../../board/remedies.ts';
import type { Game } from '../../chess/rules/game.ts';
import { counted, listInWords, printable } from '../../chess/text.ts';
import { type Diagnosis, type GameConduct, instancesOf } from '../../records/habits/diagnosis.ts';
import { HABITS } from '../../records/habits/habits.ts';
import { exampleInWords, partName, reasonToWorkOn } from '../../records/habits/words.ts';
import type { Schedule } from '../../records/learning.ts';
import { themeTitle } from '../../records/puzzle-themes.ts';
import { triedIn } from '../../records/puzzles.ts';
import type { Store } from '../../records/store.ts';
import { subjectOf } from '../../records/subject.ts';
import type { TrainingDay } from '../../records/training.ts';
import { FEWEST_GAMES } from '../../records/weaknesses.ts';
import { TOPICS, type Topic, topicToTake } from '../../syllabus/topics.ts';

export interface Pupil {
  readonly store: Store;
  readonly now: number;
  /** Once today's training has begun. */
  readonly day?: TrainingDay;
  readonly conducts: readonly GameConduct[];
  readonly diagnosis: Diagnosis;
  /** The rating that material is chosen by. */
  readonly level: number;
}

/** It comes in units: positions, lines or puzzles, or else one lesson or one game. */
export interface Offer {
  readonly kind: 'mistakes' | 'openings' | 'puzzles' | 'lesson' | 'ending' | 'replay';
  readonly why: string;
  readonly minutesEach: number;
  /** How many units there are, those done today included. */
  readonly available: number;
  readonly done: number;
  /** The id of its lesson or ending. */
  readonly topic?: string;
  /** A position to show beside it. */
  readonly game?: Game;
  text(count: number): string;
  route(count: number): Route;
}

const wasAskedToday = ({ day }: Pupil, { memory }: Schedule): boolean =>
  day !== undefined && memory !== undefined && memory.askedAt >= day.startedAt;

function tallyOf<Card extends Schedule>(pupil: Pupil, schedules: readonly Card[]) {
  const due = schedules.filter((schedule) => schedule.due <= pupil.now);
  const done = schedules.filter((schedule) => wasAskedToday(pupil, schedule)).length;
  return { due, counts: { done, available: due.length + done, minutesEach: 1 } };
}

const areDue = (count: number, noun: string): string => `${counted(count, noun)} ${count === 1 ? 'is' : 'are'} due`;

/** Those that have been asked before come first, before they are forgotten; then those of the first habit. */
async function mistakes(pupil: Pupil): Promise<Offer> {
  const { store, conducts, diagnosis } = pupil;
  const { due, counts } = tallyOf(pupil, await store.cards.schedules());
  const [habit] = diagnosis.habits;
  const ofHabit = new Set(habit ? instancesOf(conducts, habit.id).map(({ card }) => card) : []);
  const rank = ({ id, memory }: (typeof due)[number]): number => (memory ? 0 : ofHabit.has(id) ? 1 : 2);
  const ids = due.toSorted((a, b) => rank(a) - rank(b)).map(({ id }) => id);
  return {
    ...counts,
    kind: 'mistakes',
    why: `${areDue(due.length, 'position')} from your own games. Each comes back until you know it.`,
    game: ids.length > 0 ? store.cards.get(ids[0])?.content.game : undefined,
    text: (count) => `Retry ${count} of your mistakes`,
    route: (count) => ({ to: 'drill', cards: ids.slice(0, count) }),
  };
}

async function openings(pupil: Pupil): Promise<Offer> {
  const { openingCards } = pupil.store;
  const { due, counts } = tallyOf(pupil, await openingCards.schedules());
  const sources = [...new Set(due.slice(0, 2).flatMap(({ id }) => openingCards.get(id)?.content.source ?? []))];
  const from = sources.length > 0 ? `, starting with ${printable(listInWords(sources))}` : '';
  return {
    ...counts,
    kind: 'openings',
    why: `A line comes back before you would forget it. ${areDue(due.length, 'line')}${from}.`,
    text: (count) => `Rehearse ${counted(count, 'opening line')}`,
    route: (count) => ({ to: 'openings', due: count }),
  };
}

function whyPuzzles({ diagnosis }: Pupil): string {
  const [habit] = diagnosis.habits;
  if (habit) {
    const [part] = habit.parts;
    const most = part ? ` The costliest part: ${partName(part.id)}.` : '';
    return reasonToWorkOn(habit, diagnosis) + most;
  }
  return diagnosis.games < FEWEST_GAMES
    ? `They are mixed until your habits show, which takes ${FEWEST_GAMES} reviewed games. You have ${diagnosis.games}.`
    : 'They are mixed, since no habit shows in more than one of your games.';
}

function puzzles(pupil: Pupil): Offer {
  const { store, day, diagnosis } = pupil;
  const theme = diagnosis.habits.length > 0 ? puzzlesFor(diagnosis.habits[0]) : undefined;
  return {
    kind: 'puzzles',
    why: whyPuzzles(pupil),
    minutesEach: 1,
    available: Infinity,
    done: day ? Math.max(0, triedIn(store.puzzles.read()) - day.puzzlesBefore) : 0,
    text: (count) => `${counted(count, 'puzzle')}${theme ? `: ${themeTitle(theme)}` : ''}`,
    route: (count) => ({ to: 'puzzles', words: theme, count, isRemedy: true }),
  };
}

/** The topics on the player's habits, and after those any at the player's level. */
function topicsToTake({ store, diagnosis, level }: Pupil): { topic: Topic; why: string }[] {
  const next = topicToTake(store.finished.list(), store.settings.read().experience || 'rules');
  const suited = TOPICS.filter((topic) => misfitOf(topic, level) === 0);
  return [
    ...diagnosis.habits.flatMap((habit) =>
      topicsFor(habit, level).map((topic) => ({
        topic,
        why: `${reasonToWorkOn(habit, diagnosis)} ${HABITS[habit.id].advice}`,
      })),
    ),
    ...suited.filter((topic) => topic === next).map((topic) => ({ topic, why: 'It comes next in your course.' })),
    ...suited
      .sort((a, b) => Math.abs(a.rating - level) - Math.abs(b.rating - level))
      .map((topic) => ({ topic, why: `It is for players rated about ${topic.rating}.` })),
  ];
}

function lesson(pupil: Pupil): Offer | undefined {
  const [finished, all] = [pupil.store.finished.list(), topicsToTake(pupil)];
  const chosen =
    all.find(({ topic }) => topic.id === pupil.day?.topic) ?? all.find(({ topic }) => !finished.includes(topic.id));
  if (!chosen) return undefined;
  const { topic, why } = chosen;
  const isEnding = topic.ending !== undefined || 'mateWith' in topic;
  return {
    kind: isEnding ? 'ending' : 'lesson',
    why,
    minutesEach: 4,
    available: 1,
    done: Number(finished.includes(topic.id)),
    topic: topic.id,
    text: () => `${isEnding ? 'Ending' : 'Lesson'}: ${topic.title}`,
    route: () => ({ to: 'learn', topic }),
  };
}

/** The costliest that is new or due. One that a plain oversight spoiled comes before one lost in another way. */
function replay(pupil: Pupil): Offer | undefined {
  const { store, conducts, now } = pupil;
  const all = instancesOf(conducts, 'conversion')
    .sort((a, b) => Number(!a.part) - Number(!b.part))
    .map((spoiled) => ({
      spoiled,
      card: store.replays.get(spoiled.gameId),
    }));
  const today = all.find(({ card }) => card && wasAskedToday(pupil, card));
  const { spoiled } = today ?? all.find(({ card }) => !card || card.due <= now) ?? {};
  const kept = spoiled && store.games.get(spoiled.gameId);
  if (!spoiled || !kept) return undefined;
  return {
    kind: 'replay',
    why: exampleInWords(spoiled),
    minutesEach: 4,
    available: 1,
    done: Number(today !== undefined),
    game: subjectOf(kept, store).game.upTo(spoiled.ply),
    text: () => 'Win a game that you let slip',
    route: () => ({ to: 'drill', spoiled }),
  };
}

/** In the order that they are trained. */
export async function offersTo(pupil: Pupil): Promise<Offer[]> {
  const all = [await mistakes(pupil), await openings(pupil), puzzles(pupil), lesson(pupil), replay(pupil)];
  return all.flatMap((offer) => (offer?.available ? offer : []));
}
