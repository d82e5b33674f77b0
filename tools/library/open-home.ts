import { reportOn } from '../../src/activities/progress/report.ts';
import { reportBlocks } from '../../src/activities/progress/report-blocks.ts';
import { summaryBlocks } from '../../src/activities/review/summary.ts';
import { planFor, planJson } from '../../src/activities/today/plan.ts';
import { pgnTextOf } from '../../src/records/game-pgn.ts';
import { keptReview } from '../../src/records/reviewer.ts';
import { afterAnswer } from '../../src/records/schedule.ts';
import type { Deck } from '../../src/records/store.ts';
import { subjectOf } from '../../src/records/subject.ts';
import { openStore } from '../../src/store/open.ts';

/** Each card, with the schedule that a right answer would give it. */
async function cardsOf<Content>(deck: Deck<Content>, date: Date) {
  const cards = (await deck.schedules()).flatMap(({ id }) => deck.get(id) ?? []);
  return cards.map((card) => ({ ...card, next: afterAnswer(card, 'known', date) }));
}

/** Reads every file of a home, and makes of it what the program would. It writes nothing. */
export async function openHome(home: string, date: Date) {
  const store = openStore(home);
  const subjects = (await store.games.list())
    .flatMap(({ id }) => store.games.get(id) ?? [])
    .map((kept) => subjectOf(kept, store));
  const reviews = subjects.flatMap((subject) => {
    const review = keptReview(store, subject.game, subject.side);
    return review ? { review, summary: summaryBlocks(subject, review) } : [];
  });
  return {
    settings: store.settings.read(),
    names: store.names.list(),
    accounts: store.accounts.list(),
    games: subjects.map(({ kept }) => pgnTextOf(kept)),
    unfinished: store.games.unfinished(),
    results: store.games.results(),
    reviews,
    findings: await store.findings.list(),
    mistakes: await cardsOf(store.cards, date),
    openings: await cardsOf(store.openingCards, date),
    replays: await cardsOf(store.replays, date),
    training: store.training.read(),
    today: planJson(await planFor(store, date)),
    repertoires: await store.repertoires.list(),
    studies: (await store.studies.list()).map(({ id }) => store.studies.get(id)),
    finished: store.finished.list(),
    puzzles: store.puzzles.read(),
    tournaments: await store.tournaments.list(),
    progress: reportBlocks(await reportOn(store, date)),
    notices: store.takeNotices(),
  };
}
