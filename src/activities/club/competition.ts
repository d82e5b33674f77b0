/** The page of the club's tournament. The club pairs the rounds and starts the games. */
import type { AnyActivity, Effect } from '../../app/activity.ts';
import type { CommandEntry, CommandTable } from '../../app/commands.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import type { Block, Choice, View } from '../../app/view.ts';
import { answered, rememberedTerms, type Terms } from '../../board/terms.ts';
import { type Draft, swissRoundsOf } from '../../board/tournament/draft.ts';
import { crosstableBlocks, standingsBlock, winnerBlocks } from '../../board/tournament/tables.ts';
import { pairingInWords, resultInWords, stageInWords } from '../../board/tournament/words.ts';
import { goToLobby } from '../../board/venue/attend.ts';
import { errand } from '../../board/venue/errand.ts';
import { type PageStep, venuePage } from '../../board/venue/lobby.ts';
import { InputError } from '../../chess/errors.ts';
import { counted, listInWords, printable } from '../../chess/text.ts';
import { LEVEL_IDS, LEVELS } from '../../engine/levels/levels.ts';
import { DEFAULT_SETTINGS } from '../../records/settings.ts';
import { currentRound, isOver, LIMITS, SYSTEM_NAMES, SYSTEMS, type Tournament } from '../../records/tournament.ts';
import type { Club, Competition, Order } from './club.ts';

interface State {
  readonly competition?: Competition;
}

type Plan = Extract<Order, { type: 'open' }>['plan'];

const USUAL_TIME = '10+5';

const isRunning = ({ competition }: State): boolean => !!competition?.tournament && !isOver(competition.tournament);
const takesEntries = ({ competition }: State): boolean => competition?.draft !== undefined;
const isOn = (state: State): boolean => isRunning(state) || takesEntries(state);
const isEntered = ({ competition }: State): boolean => competition?.entrant !== undefined;
const mayDirect = ({ competition }: State): boolean => competition?.mayDirect === true;

/** From words such as `swiss 5 rounds 5+3 chess960`. */
function planOf(text: string): Plan {
  const ROUNDS = /(\d+) rounds?|rounds (\d+)/i;
  const [, before, after] = ROUNDS.exec(text) ?? [];
  const rounds = (before ?? after) ? Number(before ?? after) : undefined;
  if (rounds === 0 || (rounds ?? 0) > LIMITS.swissRounds)
    throw new InputError(`A Swiss has 1 to ${LIMITS.swissRounds} rounds.`);
  let system: Plan['system'] = rounds ? 'swiss' : 'round-robin';
  let terms: Terms = { ...rememberedTerms(DEFAULT_SETTINGS), time: USUAL_TIME };
  for (const word of text.replace(ROUNDS, '').toLowerCase().replace('round robin', 'round-robin').match(/\S+/g) ?? []) {
    const named = SYSTEMS.find((one) => one === word);
    const next = named ? terms : (answered(terms, 'time', word) ?? answered(terms, 'variant', word));
    if (!next)
      throw new InputError(
        `"${printable(word.slice(0, 24))}" is not a system or a time. Try \`new swiss 5 rounds 5+3\`.`,
      );
    [system, terms] = [named ?? system, next];
  }
  return { system, rounds, terms };
}

export function competitionInWords(competition: Competition | undefined): string {
  if (!competition) return 'Hold a round robin or a Swiss';
  const { draft, tournament } = competition;
  return draft
    ? `${SYSTEM_NAMES[draft.system]}, taking entries`
    : `${SYSTEM_NAMES[tournament.system]}, ${stageInWords(tournament)}`;
}

function entryBlocks(draft: Draft, organiser: string): Block[] {
  const { system, terms, entrants } = draft;
  const plan = [
    SYSTEM_NAMES[system],
    system === 'swiss' && counted(swissRoundsOf(draft), 'round'),
    `clock ${terms.time}`,
    terms.variant === 'chess960' && 'Chess960',
  ];
  return [
    textBlock({ text: `${plan.filter(Boolean).join(', ')}. ${organiser} starts it once everybody has entered.` }),
    textBlock({ heading: 'Entered', text: `${listInWords(entrants.map(({ name }) => name)) || 'Nobody'}.` }),
  ];
}

function roundBlock(tournament: Tournament): Block {
  const round = currentRound(tournament);
  const { boards, bye } = tournament.rounds[round];
  const rows = boards.map((pairing) => [pairingInWords(tournament, pairing), resultInWords(pairing)]);
  if (bye !== undefined) rows.push([tournament.entrants[bye].name, 'has the bye']);
  return { kind: 'table', heading: `Round ${round + 1} of ${tournament.roundCount}`, rows };
}

function blocksOf(state: State): Block[] {
  if (!state.competition)
    return [textBlock({ text: 'There is no tournament. Pick one, or type `new swiss 5 rounds 5+3`.' })];
  const { draft, tournament, organiser, isReady } = state.competition;
  if (draft) return entryBlocks(draft, organiser);
  if (isOver(tournament)) return [...winnerBlocks(tournament), standingsBlock(tournament)];
  const waiting = textBlock({ text: 'You are ready: your next game starts as soon as it can.', tone: 'hint' });
  return [...(isReady ? [waiting] : []), roundBlock(tournament), standingsBlock(tournament)];
}

const canGetReady = (state: State): boolean => isRunning(state) && isEntered(state) && !state.competition?.isReady;

function viewOf(state: State): Omit<View, 'commands'> {
  const directs = takesEntries(state) && mayDirect(state);
  const rows: (Choice | false)[] = [
    canGetReady(state) && { label: 'Ready for my next game', command: 'ready' },
    takesEntries(state) && !isEntered(state) && { label: 'Join', command: 'join' },
    directs && { label: 'Start', command: 'start' },
    directs && { label: 'Add a computer level', command: 'add' },
    !isOn(state) && { label: 'New round robin', detail: USUAL_TIME, command: 'new round-robin' },
    !isOn(state) && { label: 'New Swiss', detail: USUAL_TIME, command: 'new swiss' },
    state.competition?.tournament !== undefined && { label: 'Crosstable', command: 'crosstable' },
    { label: 'Lobby', command: 'back' },
  ];
  const tag = state.competition && competitionInWords(state.competition);
  return {
    title: 'Club tournament',
    panel: { title: 'Club tournament', tag, blocks: blocksOf(state) },
    menu: { rows: rows.filter((row) => row !== false) },
  };
}

const LEVEL_QUESTION: Effect<never> = {
  type: 'ask',
  question: {
    text: 'Which level?',
    choices: LEVEL_IDS.map((id) => ({ label: LEVELS[id].name, command: `add ${id}` })),
  },
};

function commandsOf(club: Club): CommandTable<State, PageStep<State>> {
  type Run = CommandEntry<State, PageStep<State>>['run'];
  const order =
    (make: (argument: string) => Order): Run =>
    (state, argument) => ({ state, effects: [errand(async () => void club.direct(make(argument)))] });
  const show =
    (title: string, blocksIn: (tournament: Tournament) => Block[]): Run =>
    (state) => {
      const blocks = blocksIn(state.competition?.tournament as Tournament);
      return { state, effects: [errand(async () => ({ page: () => ({ title, blocks }) }))] };
    };
  const started = {
    when: ({ competition }: State) => !!competition?.tournament,
    unless: 'is for a tournament that has started',
  };
  const add = order((levels) => ({ type: 'add', levels }));
  return [
    {
      name: 'new',
      argument: '[TERMS]',
      summary: 'Open a tournament: `new round-robin 5+3`, `new double`, `new swiss 5 rounds`',
      run: order((words) => ({ type: 'open', plan: planOf(words) })),
    },
    { name: 'join', summary: 'Enter it', run: order(() => ({ type: 'join' })) },
    {
      name: 'add',
      argument: '[LEVELS]',
      summary: 'Enter computer levels, with commas between',
      run: (state, levels, ...rest) => (levels ? add(state, levels, ...rest) : { state, effects: [LEVEL_QUESTION] }),
    },
    { name: 'start', summary: 'Close the entries, and play round 1', run: order(() => ({ type: 'start' })) },
    { name: 'ready', aliases: ['play'], summary: 'Start your next game', run: order(() => ({ type: 'ready' })) },
    {
      name: 'withdraw',
      argument: '[NAME]',
      summary: 'Leave it or, as its organiser, take a player out',
      run: order((name) => ({ type: 'withdraw', name })),
    },
    { name: 'call off', summary: 'End it where it stands', run: order(() => ({ type: 'call off' })) },
    {
      name: 'standings',
      summary: 'Points and tie-breaks',
      ...started,
      run: show('Standings', (one) => [standingsBlock(one)]),
    },
    { name: 'crosstable', summary: 'Every result', ...started, run: show('Crosstable', crosstableBlocks) },
    {
      name: 'back',
      summary: 'Return to the lobby',
      label: 'back',
      run: (state) => ({ state, effects: [goToLobby(club)] }),
    },
  ];
}

export function competitionPage(club: Club): AnyActivity {
  return venuePage<State>({
    venue: club,
    read: () => ({ competition: club.competition() }),
    view: viewOf,
    commands: commandsOf(club),
    otherwise: () => [refusal('Type `new`, `join`, `start`, `ready` or `standings`. `help` has the rest.')],
    tell(before, after) {
      const told = blocksOf(before).map((block) => JSON.stringify(block));
      const blocks = blocksOf(after).filter((block) => !told.includes(JSON.stringify(block)));
      return blocks.length > 0 ? [{ type: 'say', blocks }] : [];
    },
  });
}
