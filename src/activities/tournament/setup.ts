/** Setting up a tournament, as an activity. */

import type { Activity, Loader, Step } from '../../app/activity.ts';
import { type CommandTable, offered, runCommand } from '../../app/commands.ts';
import { say } from '../../app/effects.ts';
import { answered, rememberedTerms, VARIANTS } from '../../board/terms.ts';
import { type Draft, tournamentOf } from '../../board/tournament/draft.ts';
import { findEntrant, readName, strengthIn, withEntrants } from '../../board/tournament/entrants.ts';
import { InputError } from '../../chess/errors.ts';
import { seededRandom } from '../../chess/random.ts';
import { listInWords } from '../../chess/text.ts';
import { TIME_FORMS } from '../../chess/time-control.ts';
import { LEVEL_IDS, LEVELS } from '../../engine/levels/levels.ts';
import { RATING_FORM } from '../../engine/levels/strength.ts';
import { DEFAULT_SETTINGS } from '../../records/settings.ts';
import { LIMITS, SYSTEMS, type System } from '../../records/tournament.ts';
import { hallActivity } from './hall.ts';
import { orRefused } from './hall-state.ts';
import { planInWords, playersInWords, type Setup, setupBody } from './setup-view.ts';

type SetupStep = Step<Setup, never>;

const SYSTEM_WORDS: Readonly<Record<System, RegExp>> = {
  'round-robin': /^(single )?(round[- ]?robin|rr|berger)$|^single$/i,
  double: /^double([- ]round[- ]?robin)?$/i,
  swiss: /^swiss$/i,
};

const parseSystem = (text: string): System | undefined => SYSTEMS.find((system) => SYSTEM_WORDS[system].test(text));

function amend(state: Setup, change: Partial<Draft>, inWords = planInWords): SetupStep {
  const next = { ...state, ...change, asking: undefined };
  return { state: next, effects: [say({ text: inWords(next) })] };
}

function ask(state: Setup, asking: Setup['asking']): SetupStep {
  return { state: { ...state, asking } };
}

const add = (state: Setup, names: string): SetupStep =>
  names ? amend(state, { entrants: withEntrants(state.entrants, names) }, playersInWords) : ask(state, 'add');

function remove(state: Setup, name: string): SetupStep {
  if (!name && state.entrants.length > 0) return ask(state, 'remove');
  return amend(state, { entrants: state.entrants.toSpliced(findEntrant(state.entrants, name), 1) }, playersInWords);
}

function addComputer(state: Setup, level: string): SetupStep {
  if (!level) return ask(state, 'computer');
  if (strengthIn(level)) return add(state, level);
  throw new InputError(`The levels are ${listInWords(LEVEL_IDS.map((id) => LEVELS[id].name))}, or ${RATING_FORM}.`);
}

function shuffle(state: Setup): SetupStep {
  const random = seededRandom(state.seed);
  const lots = state.entrants.map((entrant) => ({ entrant, lot: random() })).sort((a, b) => a.lot - b.lot);
  return amend({ ...state, seed: state.seed + 1 }, { entrants: lots.map(({ entrant }) => entrant) }, playersInWords);
}

function setSystem(state: Setup, word: string): SetupStep {
  const system = parseSystem(word);
  if (!system) throw new InputError(`The system is ${listInWords(SYSTEMS, 'or')}.`);
  return amend(state, { system });
}

function setRounds(state: Setup, word: string): SetupStep {
  const rounds = /^\d+$/.test(word) ? Number(word) : 0;
  if (rounds < 1 || rounds > LIMITS.swissRounds) throw new InputError(`A Swiss has 1 to ${LIMITS.swissRounds} rounds.`);
  return amend(state, { rounds, system: 'swiss' });
}

const setTerm =
  (question: 'time' | 'variant', choices: string) =>
  (state: Setup, word: string): SetupStep => {
    const terms = answered(state.terms, question, word);
    if (!terms) throw new InputError(`The ${question} is ${choices}.`);
    return amend(state, { terms });
  };

function start(state: Setup): SetupStep {
  const tournament = tournamentOf(state, 0);
  const activity: Loader = async ({ store, date }) =>
    hallActivity(store.tournaments.add({ ...tournament, addedAt: date().getTime() }));
  return { state, effects: [{ type: 'replace', activity }] };
}

const COMMANDS: CommandTable<Setup, SetupStep> = [
  {
    name: 'add',
    argument: '[NAMES]',
    summary: 'Enter people or levels, with commas between: Anna, Ben, club',
    label: 'add',
    run: add,
  },
  { name: 'computer', argument: '[LEVEL]', summary: 'Enter a level', run: addComputer },
  { name: 'remove', argument: '[NAME]', summary: 'Take a player off the list', run: remove },
  { name: 'shuffle', summary: 'Draw the pairing numbers by lot', run: shuffle },
  {
    name: 'name',
    argument: '[NAME]',
    summary: 'Name the tournament',
    run: (state, name) => (name ? amend(state, { name: readName(name, LIMITS.title) }) : ask(state, 'name')),
  },
  { name: 'system', argument: 'VALUE', summary: `One of: ${listInWords(SYSTEMS, 'or')}`, run: setSystem },
  { name: 'rounds', argument: 'N', summary: 'A Swiss of this many rounds', run: setRounds },
  {
    name: 'time',
    aliases: ['clock'],
    argument: 'VALUE',
    summary: "The clock of people's games",
    run: setTerm('time', `none, or ${TIME_FORMS}`),
  },
  {
    name: 'variant',
    argument: 'VALUE',
    summary: `One of: ${listInWords(VARIANTS, 'or')}`,
    run: setTerm('variant', listInWords(VARIANTS, 'or')),
  },
  { name: 'start', aliases: ['play'], summary: 'Pair the first round', label: 'start', run: start },
  {
    name: 'back',
    summary: 'Leave the question',
    label: 'back',
    when: ({ asking }) => asking !== undefined,
    run: (state) => ask(state, undefined),
  },
  {
    name: 'list',
    aliases: ['tournaments'],
    summary: 'All your tournaments',
    run: (state) => ({ state, effects: [{ type: 'replace', activity: { to: 'tournament', page: 'list' } }] }),
  },
];

const update: Activity<Setup, never>['update'] = (state, event, now, settings) => {
  if (event.type !== 'line') return { state };
  const run = (text: string): SetupStep | undefined => runCommand(COMMANDS, state, text, now, settings);
  return orRefused(state, () => {
    const step = run(event.text) ?? (state.asking && run(`${state.asking} ${event.text}`));
    if (step) return step;
    if (parseSystem(event.text)) return setSystem(state, event.text);
    throw new InputError('To enter players, type `add` and their names: `add Anna, Ben, club`.');
  });
};

export const openSetup: Loader = async ({ store, seed }) => {
  const name = `Tournament ${(await store.tournaments.list()).length + 1}`;
  const first: Setup = {
    name,
    system: 'round-robin',
    entrants: [],
    terms: rememberedTerms(DEFAULT_SETTINGS),
    seed: seed(),
  };
  const activity: Activity<Setup, never> = {
    start: () => ({ state: first }),
    update,
    view: (state) => ({ ...setupBody(state), title: 'New tournament', commands: offered(COMMANDS, state) }),
  };
  return activity;
};
