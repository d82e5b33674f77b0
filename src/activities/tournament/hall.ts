/** A tournament under way, as an activity. */

import type { Activity, Effect, Input } from '../../app/activity.ts';
import { findCommand, offered, runCommand } from '../../app/commands.ts';
import { notice, say } from '../../app/effects.ts';
import { menuBlock } from '../../app/menu.ts';
import type { Block } from '../../app/view.ts';
import { formatInWords, slotInWords } from '../../board/tournament/words.ts';
import { InputError } from '../../chess/errors.ts';
import type { Settings } from '../../records/settings.ts';
import { allSlots, currentRound, isOpen, isOver, pairingAt, type Tournament } from '../../records/tournament.ts';
import { COMMANDS, enterResult, RUNNING_COMMANDS } from './hall-commands.ts';
import { change, type Hall, type HallEvent, type HallStep, orRefused } from './hall-state.ts';
import { hallBody, pageBlocks, roundMenu } from './hall-view.ts';
import { RUN } from './playing.ts';

const tableOf = ({ run }: Hall): typeof COMMANDS => (run ? RUNNING_COMMANDS : COMMANDS);
const sayBlocks = (blocks: readonly Block[]): Effect<never> => ({ type: 'say', blocks });

/** Takes in the games that have ended on the game screen, and what other windows have done. */
function catchUp(state: Hall): HallStep {
  const before = state.tournament;
  return change(
    state,
    (now) => now,
    (after) => {
      const wasOpen = allSlots(before).filter((slot) => isOpen(pairingAt(before, slot)));
      const ended = wasOpen.filter(({ round, board }) => after.rounds[round]?.boards[board]?.played);
      return { text: ended.map((slot) => slotInWords(after, slot)).join(' ') };
    },
  );
}

/** For line mode: what to do next, or once it is all over, who has won. */
function whatNext(state: Hall): Effect<never> {
  const { tournament } = state;
  if (isOver(tournament)) return sayBlocks(pageBlocks({ ...state, page: 'standings' }));
  const { rows, initial = 0 } = roundMenu(state);
  return say({ text: `Next: ${rows[initial].label.toLowerCase()}. Type \`play\`.` });
}

function takeChange(before: Hall, event: Extract<HallEvent, { type: 'changed' }>): HallStep {
  const { tournament, message } = event;
  const round = Math.min(event.round ?? before.round, tournament.rounds.length - 1);
  const isTurned = event.round !== undefined && !before.run;
  const state = { ...before, tournament, round, page: isTurned ? 'round' : before.page } as const;
  const told = message ? [notice(message.text, message.tone)] : [];
  if (state.run || message?.tone) return { state, effects: told };
  if (message && !isTurned) return { state, effects: [...told, whatNext(state)] };
  const blocks =
    state.page === 'round'
      ? [...(isOver(tournament) ? pageBlocks(state) : []), menuBlock(roundMenu(state))]
      : pageBlocks(state);
  return { state, effects: [...told, sayBlocks(blocks)] };
}

function readLine(state: Hall, text: string, now: number, settings: Settings): HallStep {
  const step = runCommand(tableOf(state), state, text, now, settings);
  if (step) return step;
  if (state.run) throw new InputError('The computers are playing. Type `stop` to stop them.');
  const idle = findCommand(COMMANDS, text)?.command;
  if (idle) throw new InputError(`\`${idle.name}\` ${idle.unless ?? 'does nothing just now'}.`);
  if (/^(board ?)?\d[\d.]*( |$)/i.test(text)) return enterResult(state, text);
  throw new InputError('Type `play`, a result such as `result 1 1-0`, `crosstable` or `help`.');
}

function update(state: Hall, event: HallEvent | Input, now: number, settings: Settings): HallStep {
  switch (event.type) {
    case 'line':
      return orRefused(state, () => readLine(state, event.text, now, settings));
    case 'pause':
      return { state: { ...state, run: undefined }, effects: [{ type: 'cancel', id: RUN }] };
    case 'resume':
      return catchUp(state);
    case 'changed':
      return takeChange(state, event);
    case 'moved':
      return { state: { ...state, run: { live: event } } };
    case 'halted': {
      const idle = { ...state, run: undefined };
      return { state: idle, effects: [event.message ? notice(event.message, 'bad') : whatNext(idle)] };
    }
  }
}

export function hallActivity(tournament: Tournament): Activity<Hall, HallEvent> {
  return {
    start() {
      const { state, effects = [] } = catchUp({ tournament, round: currentRound(tournament), page: 'round' });
      return { state, effects: [say({ heading: tournament.name, text: `${formatInWords(tournament)}.` }), ...effects] };
    },
    update,
    view: (state) => ({ ...hallBody(state), title: state.tournament.name, commands: offered(tableOf(state), state) }),
  };
}
