/** What can be typed in a tournament. A command refuses by throwing an `InputError`. */

import type { Answer, Opener } from '../../app/activity.ts';
import type { CommandTable } from '../../app/commands.ts';
import {
  canPairAgain,
  checkSamePlayers,
  cleared,
  pairedAgain,
  rejoined,
  withdrawn,
  withResult,
} from '../../board/tournament/changes.ts';
import { findEntrant } from '../../board/tournament/entrants.ts';
import { pairingInWords, parseResult, resultInWords, slotInWords } from '../../board/tournament/words.ts';
import { InputError } from '../../chess/errors.ts';
import { isBetweenComputers, isOver, pairingAt, type Slot, type Tournament } from '../../records/tournament.ts';
import { reviewAt } from './games.ts';
import { change, type Hall, type HallStep, openSlots } from './hall-state.ts';
import { errandOf, playAll, playBoard, playComputers, RUN, turnTo } from './playing.ts';

const CONFIRMED = /^yes\b\s*/i;
const NO = { label: 'No', command: 'back' };

const ask = (state: Hall, text: string, choices: readonly Answer[]): HallStep => ({
  state,
  effects: [{ type: 'ask', question: { text, choices } }],
});

const addressOf = ({ round, board }: Slot): string => `${round + 1}.${board + 1}`;

/** `3` is a board of the round in view, and `2.3` the third board of round 2. */
function slotOf({ tournament, round: shown }: Hall, text: string): Slot {
  const [, given, number] = /^(?:board ?)?(?:(\d+)\.)?(\d+)$/i.exec(text) ?? [];
  if (!number) throw new InputError('Name the game by its board, such as `1`, or by round and board, such as `2.1`.');
  const [round, board] = [given ? Number(given) - 1 : shown, Number(number) - 1];
  const boards = tournament.rounds[round]?.boards;
  if (!boards) throw new InputError(`The rounds that have been paired are 1 to ${tournament.rounds.length}.`);
  if (boards[board]) return { round, board };
  throw new InputError(
    `Round ${round + 1} has ${boards.length === 1 ? 'only board 1' : `boards 1 to ${boards.length}`}.`,
  );
}

function changeBoard(state: Hall, slot: Slot, edit: (now: Tournament) => Tournament): HallStep {
  const seen = pairingAt(state.tournament, slot);
  const checked = (now: Tournament): Tournament => {
    checkSamePlayers(now, slot, seen);
    return edit(now);
  };
  return change(state, checked, (after) => {
    const isCorrection = seen.result !== undefined && seen.result !== pairingAt(after, slot).result;
    const isStale = isCorrection && canPairAgain(after) && slot.round < after.rounds.length - 1;
    const advice = isStale ? ` Round ${after.rounds.length} stays as paired, unless you type \`pair\`.` : '';
    return { text: `${slotInWords(after, slot)}${isCorrection ? ` It was ${seen.result}.` : ''}${advice}` };
  });
}

function offerChoices(state: Hall, slot: Slot): HallStep {
  const pairing = pairingAt(state.tournament, slot);
  const at = addressOf(slot);
  const results = [
    { label: 'White won', aliases: ['white', '1-0'], command: `result ${at} 1-0` },
    { label: 'Draw', aliases: ['1/2', '1/2-1/2', '='], command: `result ${at} draw` },
    { label: 'Black won', aliases: ['black', '0-1'], command: `result ${at} 0-1` },
  ];
  const choices = [
    ...(pairing.result ? [] : [{ label: 'Play', command: `play ${at}` }]),
    ...(pairing.played ? [{ label: 'Review', command: `review ${at}` }] : results),
    ...(pairing.result || pairing.gameId ? [{ label: 'Clear', command: `clear ${at}` }] : []),
  ];
  return ask(state, `${pairingInWords(state.tournament, pairing)}: ${resultInWords(pairing)}.`, choices);
}

export function enterResult(state: Hall, argument: string): HallStep {
  const [, board = '', typed = ''] = /^((?:board ?)?\S+)\s*(.*)$/i.exec(argument) ?? [];
  const slot = slotOf(state, board);
  if (typed === '') return offerChoices(state, slot);
  const result = parseResult(typed);
  if (!result) throw new InputError('A result is `1-0`, `0-1` or `draw`, or for a forfeit `+/-`, `-/+` or `-/-`.');
  return changeBoard(state, slot, (now) => withResult(now, slot, result));
}

function clear(state: Hall, argument: string): HallStep {
  const slot = slotOf(state, argument.replace(CONFIRMED, ''));
  const pairing = pairingAt(state.tournament, slot);
  if ((!pairing.played && !pairing.gameId) || CONFIRMED.test(argument)) {
    return changeBoard(state, slot, (now) => cleared(now, slot));
  }
  const fate = isBetweenComputers(state.tournament, pairing) ? 'Its moves are lost.' : 'It stays in your games.';
  return ask(state, `Take this game out of the tournament? ${fate}`, [
    { label: 'Yes', command: `clear yes ${addressOf(slot)}` },
    NO,
  ]);
}

function play(state: Hall, argument: string): HallStep {
  const word = argument.toLowerCase();
  if (word === 'computers') {
    if (openSlots(state.tournament, state.round, true).length > 0) return playComputers(state);
    throw new InputError(`Round ${state.round + 1} has no open game between computers.`);
  }
  if (word !== '' && word !== 'all') return playBoard(state, slotOf(state, word));
  const errand = errandOf(state);
  if (!errand) throw new InputError('The tournament is over. Type `new` for another.');
  return word === 'all' ? playAll(state) : errand.run(state);
}

function review(state: Hall, argument: string): HallStep {
  const slot = slotOf(state, argument);
  if (!pairingAt(state.tournament, slot).played) throw new InputError('That game has not been played to its end here.');
  return { state, effects: [{ type: 'open', activity: reviewAt(state.tournament, slot) }] };
}

function withdraw(state: Hall, argument: string): HallStep {
  const player = findEntrant(state.tournament.entrants, argument);
  const { name } = state.tournament.entrants[player];
  return change(
    state,
    (now) => withdrawn(now, player),
    () => ({ text: `${name} has withdrawn, and loses any open game by forfeit.` }),
  );
}

function rejoin(state: Hall, argument: string): HallStep {
  const player = findEntrant(state.tournament.entrants, argument);
  const { name } = state.tournament.entrants[player];
  return change(
    state,
    (now) => rejoined(now, player, state.round),
    () => ({ text: `${name} is back, from round ${state.round + 1} on.` }),
  );
}

function pair(state: Hall): HallStep {
  const { rounds, roundCount } = state.tournament;
  if (canPairAgain(state.tournament)) {
    return change(state, pairedAgain, (after) => ({ text: 'Paired again.', round: after.rounds.length - 1 }));
  }
  if (rounds.length === roundCount) throw new InputError('Every round has been paired.');
  return turnTo(state, rounds.length);
}

const goTo = (state: Hall, activity: Opener): HallStep => ({ state, effects: [{ type: 'replace', activity }] });

function remove(state: Hall, argument: string): HallStep {
  const { id, name } = state.tournament;
  if (!CONFIRMED.test(argument)) {
    return ask(state, `Delete ${name} and its results?`, [NO, { label: 'Yes', command: 'delete yes' }]);
  }
  return goTo(state, (services) => {
    services.store.tournaments.delete(id);
    return { to: 'tournament', page: 'list' };
  });
}

const page =
  (name: Hall['page']) =>
  (state: Hall): HallStep =>
    change(
      { ...state, page: name },
      (now) => now,
      () => ({}),
    );

export const RUNNING_COMMANDS: CommandTable<Hall, HallStep> = [
  {
    name: 'stop',
    aliases: ['back'],
    summary: 'Stop the computers; the games that have ended are kept',
    label: 'stop',
    run: (state) => ({ state: { ...state, run: undefined }, effects: [{ type: 'cancel', id: RUN }] }),
  },
];

export const COMMANDS: CommandTable<Hall, HallStep> = [
  {
    name: 'play',
    argument: '[BOARD]',
    summary: "Play the next game, a board's, the `computers`' or `all` of theirs",
    label: 'play',
    run: play,
  },
  {
    name: 'result',
    argument: 'BOARD [RESULT]',
    summary: 'Enter or correct a result: 1-0, 0-1, draw, +/-, -/+ or -/-',
    run: enterResult,
  },
  { name: 'clear', argument: 'BOARD', summary: 'Take a result away', run: clear },
  { name: 'review', argument: 'BOARD', summary: 'Go through a game with the coach', run: review },
  {
    name: 'previous',
    aliases: ['prev'],
    summary: 'The round before',
    key: 'left',
    label: 'previous',
    run: (state) => turnTo(state, state.round - 1),
  },
  {
    name: 'next',
    summary: 'The next round, paired if need be',
    key: 'right',
    label: 'next round',
    run: (state) => turnTo(state, state.round + 1),
  },
  {
    name: 'round',
    aliases: ['pairings'],
    argument: '[N]',
    summary: "A round's games",
    run: (state, number) => turnTo(state, /^\d*$/.test(number) ? Number(number || state.round + 1) - 1 : -1),
  },
  {
    name: 'pair',
    summary: 'Pair the next round, or one in which no game has begun again',
    when: ({ tournament }) => tournament.system === 'swiss',
    unless: 'is for a Swiss: a round robin is paired from the start',
    run: pair,
  },
  {
    name: 'standings',
    aliases: ['table'],
    summary: 'Points and tie-breaks',
    label: 'standings',
    run: page('standings'),
  },
  { name: 'crosstable', aliases: ['cross'], summary: 'Every result', label: 'crosstable', run: page('crosstable') },
  { name: 'pgn', aliases: ['export'], summary: 'The games as PGN', run: page('pgn') },
  {
    name: 'back',
    summary: 'Return to the round',
    label: 'back',
    when: (state) => state.page !== 'round',
    run: page('round'),
  },
  {
    name: 'withdraw',
    argument: 'NAME',
    summary: 'A player leaves',
    when: ({ tournament }) => !isOver(tournament),
    unless: 'comes too late: the tournament is over',
    run: withdraw,
  },
  { name: 'rejoin', argument: 'NAME', summary: 'A player who left comes back', run: rejoin },
  {
    name: 'list',
    aliases: ['tournaments'],
    summary: 'All your tournaments',
    run: (state) => goTo(state, { to: 'tournament', page: 'list' }),
  },
  {
    name: 'new',
    summary: 'Set up another tournament',
    run: (state) => goTo(state, { to: 'tournament', page: 'new' }),
  },
  { name: 'delete', argument: '[yes]', summary: 'Delete this tournament', run: remove },
];
