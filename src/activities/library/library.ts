/** The list of kept games, and each game's page. */

import type { Activity, AnyActivity, Effect, Input, Step } from '../../app/activity.ts';
import { type CommandEntry, type CommandTable, offered, runCommand } from '../../app/commands.ts';
import { notice, refusal } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import { InputError } from '../../chess/errors.ts';
import type { Game } from '../../chess/rules/game.ts';
import { positionSought } from '../../records/explorer.ts';
import type { GameSummary } from '../../records/games.ts';
import { pairingOf } from '../../records/listing.ts';
import { SEARCH_HELP, searchGames } from '../../records/search.ts';
import type { Settings } from '../../records/settings.ts';
import { keptGame, subjectOf } from '../../records/subject.ts';
import {
  continuing,
  deleteTask,
  importTask,
  type LibraryEvent,
  nameTask,
  positionTask,
  readShelf,
  refresh,
} from './tasks.ts';
import { type LibraryState, libraryView, PAGING, type Shelf } from './view.ts';

type Turn = Step<LibraryState, LibraryEvent>;

const isListing = ({ chosen, importing }: LibraryState): boolean => !chosen && !importing;

function withShelf(state: LibraryState, shelf: Shelf): LibraryState {
  const byId = new Map(shelf.games.map((game) => [game.id, game]));
  const games = state.only?.flatMap((id) => byId.get(id) ?? []) ?? shelf.games;
  const found = state.reached ? games.filter(({ id }) => state.reached?.has(id)) : searchGames(games, state.query);
  const page = Math.min(state.page, PAGING.lastPage(found));
  return { ...state, ...shelf, games, found, page, chosen: byId.get(state.chosen?.id ?? ''), importing: undefined };
}

function search(state: LibraryState, query: string): Turn {
  try {
    const position = positionSought(query);
    if (position) return { state, effects: [positionTask(query, position)] };
    return {
      state: {
        ...state,
        query,
        reached: undefined,
        found: searchGames(state.games, query),
        page: 0,
        report: undefined,
      },
    };
  } catch (error) {
    if (error instanceof InputError) return { state, effects: [refusal(error.message)] };
    throw error;
  }
}

/** By its id, or its number on the page. */
function choose(state: LibraryState, text: string): Turn {
  const byNumber = /^\d+$/.test(text) ? PAGING.shown(state)[Number(text) - 1] : undefined;
  const chosen = state.games.find(({ id }) => id === text) ?? byNumber;
  if (!chosen) return { state, effects: [refusal('Pick a game from the list, as in `open 1`.')] };
  return { state: { ...state, chosen, lastChosen: chosen.id, report: undefined } };
}

function goBack(state: LibraryState): Turn {
  if (state.importing)
    return { state, effects: [refresh('The import was cancelled. The games read so far are kept.')] };
  if (state.chosen) return { state: { ...state, chosen: undefined } };
  return state.query ? search(state, '') : { state, effects: [{ type: 'close' }] };
}

function startImport(state: LibraryState, path: string): Turn {
  if (!path) return { state, effects: [refusal('Name a PGN file, as in `import games.pgn`.')] };
  const cleared = {
    ...state,
    only: undefined,
    query: '',
    reached: undefined,
    page: 0,
    importing: { done: 0, total: 100 },
  };
  return { state: cleared, effects: [importTask(path)] };
}

function askToDelete({ tags }: GameSummary): Effect<never> {
  const choices = [
    { label: 'No', command: 'keep' },
    { label: 'Yes', command: 'delete now' },
  ];
  return { type: 'ask', question: { text: `Delete ${pairingOf(tags)}, with its review and drills?`, choices } };
}

function gameCommand(
  name: string,
  summary: string,
  effectOf: (game: GameSummary, argument: string) => Effect<LibraryEvent>,
): CommandEntry<LibraryState, Turn> {
  return {
    name,
    summary,
    label: name,
    when: ({ chosen }) => chosen !== undefined,
    run: (state, argument) => ({
      state,
      effects: [effectOf(state.chosen as GameSummary, argument)],
    }),
  };
}

const opening =
  (ply?: number) =>
  ({ id }: GameSummary): Effect<never> => ({
    type: 'open',
    activity: ({ store }) => ({ to: 'review', game: keptGame(store, id), ply }),
  });

const COMMANDS: CommandTable<LibraryState, Turn> = [
  gameCommand('review', 'Accuracy, key moments and a lesson', opening()),
  gameCommand('view', 'Step through the game', opening(0)),
  gameCommand('annotate', 'Add variations and notes on the analysis board', ({ id }) => ({
    type: 'open',
    activity: ({ store }) => ({ to: 'analyse', trees: [subjectOf(keptGame(store, id), store).tree] }),
  })),
  gameCommand('guess', 'Guess its moves, and have them scored', ({ id }) => ({
    type: 'open',
    activity: { to: 'guess', id },
  })),
  gameCommand('continue', 'Play on from its last position', ({ id }) => continuing(id)),
  {
    ...gameCommand('delete', 'Delete the game; with `now`, without asking', (game, argument) =>
      argument === 'now' ? deleteTask(game.id) : askToDelete(game),
    ),
    argument: '[now]',
  },
  { name: 'open', argument: 'N', summary: 'Open a game by its place on the page', when: isListing, run: choose },
  {
    name: 'search',
    aliases: ['find'],
    argument: 'WORDS',
    summary: 'Find games by player, opening, event, date or result',
    label: 'search',
    when: isListing,
    run: (state, words) => (words ? search(state, words) : { state, effects: [notice(SEARCH_HELP)] }),
  },
  ...PAGING.commands<LibraryState>(isListing, { report: undefined }),
  {
    name: 'import',
    argument: 'FILE',
    summary: 'Add the games of a PGN file',
    label: 'import',
    when: (state) => state.canImport && isListing(state),
    run: startImport,
  },
  {
    name: 'me',
    argument: 'NAME',
    summary: 'Say what you are called in imported games',
    when: isListing,
    run: (state, name) => ({ state, effects: [nameTask(name, true)] }),
  },
  {
    name: 'not me',
    argument: 'NAME',
    summary: 'Take that back',
    when: isListing,
    run: (state, name) => ({ state, effects: [nameTask(name, false)] }),
  },
  { name: 'back', summary: 'Go back', label: 'back', run: goBack },
];

function readLine(state: LibraryState, text: string): Turn {
  if (isListing(state)) return /^\d\d?$/.test(text) ? choose(state, text) : search(state, text);
  if (text === 'keep') return { state, effects: [notice('The game is kept.')] };
  return {
    state,
    effects: [
      refusal(
        state.chosen ? 'Type `review`, `view`, `continue`, `delete` or `back`.' : 'Type `back` to cancel the import.',
      ),
    ],
  };
}

function update(state: LibraryState, event: LibraryEvent | Input, now: number, settings: Settings): Turn {
  switch (event.type) {
    case 'line':
      return runCommand(COMMANDS, state, event.text, now, settings) ?? readLine(state, event.text);
    case 'listed':
      return { state: { ...withShelf(state, event.shelf), report: event.report } };
    case 'reached': {
      const { query, reached } = event;
      return { state: { ...state, query, reached, found: state.games.filter(({ id }) => reached.has(id)), page: 0 } };
    }
    case 'importing':
      return { state: { ...state, importing: event } };
    default:
      return { state, effects: event.type === 'resume' && !state.importing ? [refresh()] : [] };
  }
}

/** With `only`, it lists just those games, in that order. */
export async function openLibrary({ store, openFile }: Services, only?: readonly string[]): Promise<AnyActivity> {
  const shelf = await readShelf(store);
  const gameOf = (id: string): Game | undefined => {
    const kept = store.games.get(id);
    return kept && subjectOf(kept, store).game;
  };
  const state = withShelf(
    { ...shelf, gameOf, canImport: openFile !== undefined, only, query: '', found: [], page: 0 },
    shelf,
  );
  const activity: Activity<LibraryState, LibraryEvent> = {
    start: () => ({ state }),
    update,
    view: (current) => ({ ...libraryView(current), commands: offered(COMMANDS, current) }),
  };
  return activity;
}
