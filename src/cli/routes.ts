import { ACTIONS } from '../app/actions.ts';
import type { RouteTable } from '../app/router.ts';

/** Every activity. One with a `place` is also a command that works everywhere, and a row of the home screen. */
export const ROUTES: RouteTable = {
  home: {
    load: () => import('../activities/home/open.ts'),
    place: { title: 'Home', summary: 'Start a game, or go anywhere else', isRoot: true },
  },
  today: {
    load: () => import('../activities/today/open.ts'),
    place: { title: 'Today', summary: "The day's training, made from your games", argument: '[MINUTES]' },
  },
  analyse: {
    load: () => import('../activities/analyse/open.ts'),
    place: {
      title: 'Analyse',
      summary: 'A board with the engine, the coach and an explorer',
      aliases: ACTIONS.analyse.aliases,
      key: ACTIONS.analyse.key,
      argument: '[FILE]',
    },
  },
  learn: {
    load: () => import('../activities/learn/open.ts'),
    place: { title: 'Learn', summary: 'Lessons, endgame drills and openings', argument: '[TOPIC]' },
  },
  puzzles: {
    load: () => import('../activities/puzzles/open.ts'),
    place: { title: 'Puzzles', summary: 'Tactics at your own rating', argument: '[THEME]' },
  },
  guess: {
    load: () => import('../activities/guess/open.ts'),
    place: { title: 'Guess', summary: "Guess the moves of a master's game", argument: '[FILE]' },
  },
  openings: {
    load: () => import('../activities/openings/open.ts'),
    place: {
      title: 'Openings',
      summary: 'Train your repertoire, and check your games against it',
      aliases: ['repertoire'],
    },
  },
  games: {
    load: () => import('../activities/library/open.ts'),
    place: { title: 'Games', summary: 'Review, continue or import games' },
  },
  progress: {
    load: () => import('../activities/progress/open.ts'),
    place: { title: 'Progress', summary: 'Your rating, and what costs you most' },
  },
  drill: {
    load: () => import('../activities/drill/open.ts'),
    place: { title: 'Drills', summary: 'Practise your own mistakes' },
  },
  tournament: {
    load: () => import('../activities/tournament/open.ts'),
    place: { title: 'Tournament', summary: 'Round robin or Swiss, with people and levels' },
  },
  setup: { load: () => import('../activities/setup/open.ts') },
  play: { load: () => import('../activities/play/open.ts') },
  match: { load: () => import('../activities/match/open.ts') },
  club: { load: () => import('../activities/club/open.ts') },
  online: { load: () => import('../activities/online/open.ts') },
  review: { load: () => import('../activities/review/open.ts') },
  endgame: { load: () => import('../activities/endgames/open.ts') },
};
