/** What this player might do next, from what is stored. */

import type { Services } from '../../app/services.ts';
import { isReadyForFirstGame } from '../../board/first-game.ts';
import type { PlayedGame } from '../../records/games.ts';
import { playerRating } from '../../records/rating.ts';
import { minutesIn } from '../../records/training.ts';
import { type Topic, topicToTake } from '../../syllabus/topics.ts';

export interface Agenda {
  readonly unfinished?: PlayedGame;
  readonly isReadyForFirstGame: boolean;
  readonly lesson?: Topic;
  /** Whether a lesson is likelier to be wanted than a game. */
  readonly isLearning: boolean;
  readonly drillsDue: number;
  readonly linesDue: number;
  /** The length of the day's training, where something is due for it. */
  readonly minutes?: number;
  readonly rating?: number;
  /** Finished games against the computer. */
  readonly played: number;
  readonly won: number;
}

export async function agendaOf({ store, date }: Services): Promise<Agenda> {
  const { experience } = store.settings.read();
  const results = store.games.results();
  const [drillsDue, linesDue] = [await store.cards.dueCount(date()), await store.openingCards.dueCount(date())];
  return {
    unfinished: store.games.unfinished(),
    isReadyForFirstGame: isReadyForFirstGame(store),
    // A player who was never asked came here to play, so knows the rules.
    lesson: topicToTake(store.finished.list(), experience || 'rules'),
    isLearning: experience === 'new' && results.length === 0,
    drillsDue,
    linesDue,
    minutes: drillsDue + linesDue > 0 ? minutesIn(store.settings.read()) : undefined,
    rating: playerRating(store),
    played: results.length,
    won: results.filter(({ score }) => score === 1).length,
  };
}
