/**
 * All that is said in a game is a note. One that the coach is still working on holds its place in the list, so
 * line mode prints the same words in the same order however the threads race.
 */

import type { Effect } from '../../app/activity.ts';
import { textBlock } from '../../app/effects.ts';
import type { Services } from '../../app/services.ts';
import type { Block, Message } from '../../app/view.ts';
import type { Asking, Coach } from '../../coach/coach.ts';
import {
  type Action,
  type Finding,
  type GameEvent,
  type GameState,
  type GameStep,
  type Note,
  type NoteKind,
  shownPly,
  voiceOf,
} from './state.ts';

const taskId = (note: number): string => `note ${note}`;

function added(state: GameState, note: Omit<Note, 'id' | 'ply'>, ply = shownPly(state)): GameState {
  return { ...state, notes: [...state.notes, { id: state.nextNote, ply, ...note }], nextNote: state.nextNote + 1 };
}

export const tell =
  (kind: NoteKind, message: Message, ply?: number): Action =>
  (state) => ({ state: added(state, { kind, message }, ply) });

export const announce = (text: string): Action => tell('spoken', { text });

/** A note whose words come from a task. */
export function inquire(
  kind: NoteKind,
  find: (services: Services, signal: AbortSignal) => Promise<Finding>,
  ply?: number,
): Action {
  return (state) => {
    const id = state.nextNote;
    const task: Effect<GameEvent> = {
      type: 'task',
      id: taskId(id),
      run: async (services, signal) => ({ type: 'found', id, finding: await find(services, signal) }),
      failed: (cause) => ({
        type: 'found',
        id,
        finding: { message: { text: `The coach could not answer: ${cause}`, tone: 'warning' } },
      }),
    };
    return { state: added(state, { kind, isPending: true }, ply), effects: [task] };
  };
}

export function consult(kind: NoteKind, ask: (coach: Coach, asking: Asking) => Promise<Finding>, ply?: number): Action {
  return (state) =>
    inquire(kind, async (services, signal) => ask(await services.coach(), { ...voiceOf(state), signal }), ply)(state);
}

export function resolved(state: GameState, id: number, finding: Finding): GameState {
  const notes = state.notes.map((note) => (note.id === id ? { ...note, ...finding, isPending: false } : note));
  return { ...state, notes };
}

/** Forgets the notes that `isStale` picks, and stops work on them. */
export function drop(isStale: (note: Note) => boolean): Action {
  return (state) => ({
    state: { ...state, notes: state.notes.filter((note) => !isStale(note)) },
    effects: state.notes
      .filter((note) => note.isPending && isStale(note))
      .map(({ id }) => ({ type: 'cancel', id: taskId(id) })),
  });
}

export const blocksOf = ({ message, block }: Finding): Block[] =>
  message ? [textBlock(message)] : block ? [block] : [];

/** Prints the new notes, up to the first that is not ready. */
export function speak(state: GameState): GameStep {
  const nextSaid = state.notes.find((note) => note.isPending)?.id ?? state.nextNote;
  const blocks = state.notes.filter(({ id }) => id >= state.nextSaid && id < nextSaid).flatMap(blocksOf);
  const notes = state.notes.filter(({ id, kind }) => kind !== 'spoken' || id >= nextSaid);
  return { state: { ...state, notes, nextSaid }, effects: blocks.length > 0 ? [{ type: 'say', blocks }] : [] };
}
