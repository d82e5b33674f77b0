/** Getting games played, and going on to the next round. */

import type { Task } from '../../app/activity.ts';
import { say } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import { checkSamePlayers, withGame, withNextRound } from '../../board/tournament/changes.ts';
import { computersGame } from '../../board/tournament/games.ts';
import { slotInWords } from '../../board/tournament/words.ts';
import { InputError } from '../../chess/errors.ts';
import {
  currentRound,
  isBetweenComputers,
  isComplete,
  isOver,
  pairingAt,
  type Slot,
  type Tournament,
} from '../../records/tournament.ts';
import { changed, collected, personsGame } from './games.ts';
import { change, type Hall, type HallEvent, type HallStep, openSlots } from './hall-state.ts';

export const RUN = 'computers';
/** In milliseconds. The levels move far faster than a slow link can draw. */
const BETWEEN_FRAMES = 300;

const UNPAIRABLE = 'The players who are left have all met, so the tournament ends here.';

/** Which game comes next, in the tournament as it stands. Undefined ends the run. */
type Agenda = (tournament: Tournament) => Slot | 'pair' | undefined;

async function follow(
  agenda: Agenda,
  first: Tournament,
  services: Services,
  signal: AbortSignal,
  report: (event: HallEvent) => void,
): Promise<void> {
  const { store, now } = services;
  let tournament = changed(store, first, (kept) => collected(store, kept));
  let drawnAt = Number.NEGATIVE_INFINITY;
  report({ type: 'changed', tournament });
  for (let next = agenda(tournament); next; next = agenda(tournament)) {
    const slot = next;
    if (slot === 'pair') {
      tournament = changed(store, tournament, withNextRound);
      report({ type: 'changed', tournament });
      continue;
    }
    const seen = pairingAt(tournament, slot);
    const played = await computersGame(tournament, slot, services, signal, (game) => {
      if (now() - drawnAt < BETWEEN_FRAMES) return;
      drawnAt = now();
      report({ type: 'moved', slot, game });
    });
    signal.throwIfAborted();
    tournament = changed(store, tournament, (kept) => {
      checkSamePlayers(kept, slot, seen);
      return withGame(kept, slot, played);
    });
    report({ type: 'changed', tournament, round: slot.round, message: { text: slotInWords(tournament, slot) } });
  }
}

/** Each game is saved as it ends. */
function run(state: Hall, agenda: Agenda): HallStep {
  const task: Task<HallEvent> = {
    type: 'task',
    id: RUN,
    run: (...given) => follow(agenda, state.tournament, ...given).then(() => ({ type: 'halted' })),
    failed: (message) => ({ type: 'halted', message }),
  };
  return { state: { ...state, page: 'round', run: {} }, effects: [task] };
}

export const playComputers = (state: Hall): HallStep =>
  run(state, (tournament) =>
    tournament.rounds[state.round] ? openSlots(tournament, state.round, true)[0] : undefined,
  );

/** Round after round, until only people's games are left in one. */
export function playAll(state: Hall): HallStep {
  const agenda: Agenda = (tournament) => {
    const round = currentRound(tournament);
    if (isOver(tournament)) return undefined;
    return isComplete(tournament.rounds[round]) ? 'pair' : openSlots(tournament, round, true)[0];
  };
  if (agenda(state.tournament)) return run(state, agenda);
  throw new InputError(`Round ${currentRound(state.tournament) + 1} has only people's games left.`);
}

export function playBoard(state: Hall, slot: Slot): HallStep {
  const { tournament } = state;
  const pairing = pairingAt(tournament, slot);
  if (pairing.result) throw new InputError(`That game has its result, ${pairing.result}. \`clear\` takes it away.`);
  const turned = { ...state, round: slot.round, page: 'round' } as const;
  if (isBetweenComputers(tournament, pairing)) {
    return run(turned, (now) => openSlots(now, slot.round, true).find(({ board }) => board === slot.board));
  }
  const activity = personsGame(tournament, slot);
  return { state: turned, effects: [say({ text: slotInWords(tournament, slot) }), { type: 'open', activity }] };
}

/** Pairs the round first, if it is a Swiss's next. */
export function turnTo(state: Hall, round: number): HallStep {
  const { roundCount } = state.tournament;
  if (!(round >= 0 && round < roundCount)) throw new InputError(`The rounds run from 1 to ${roundCount}.`);
  const reach = (now: Tournament): Tournament => {
    if (round > now.rounds.length) throw new InputError(`Round ${now.rounds.length + 1} has to be paired first.`);
    return now.rounds[round] ? now : withNextRound(now);
  };
  return change(state, reach, (after) => (after.rounds[round] ? { round } : { text: UNPAIRABLE }));
}

export interface Errand {
  readonly label: string;
  readonly run: (state: Hall) => HallStep;
}

/** The one thing that a player most likely wants next: a person's game, the computers' games, then the next round. */
export function errandOf({ tournament, round }: Hall): Errand | undefined {
  const [[own], computers] = [openSlots(tournament, round, false), openSlots(tournament, round, true)];
  if (own) {
    const verb = pairingAt(tournament, own).gameId ? 'Go on with' : 'Play';
    return { label: `${verb} board ${own.board + 1}`, run: (state) => playBoard(state, own) };
  }
  if (computers.length > 0) return { label: 'Let the computers play', run: playComputers };
  if (isOver(tournament)) return undefined;
  const current = currentRound(tournament);
  const next = isComplete(tournament.rounds[current]) ? current + 1 : current;
  return {
    label: `${tournament.rounds[next] ? 'Go to' : 'Pair'} round ${next + 1}`,
    run: (state) => turnTo(state, next),
  };
}
