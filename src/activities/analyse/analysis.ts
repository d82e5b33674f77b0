/** The analysis board, as an activity. */
import type { Activity, Input } from '../../app/activity.ts';
import { offered, runCommand, runOrRefuse } from '../../app/commands.ts';
import { notice, say } from '../../app/effects.ts';
import { lettersOf } from '../../app/letters.ts';
import type { Message } from '../../app/view.ts';
import type { Settings } from '../../records/settings.ts';
import { keep, lookAtBoard } from './change.ts';
import { COMMANDS } from './commands.ts';
import { EDITOR_COMMANDS, editorView, placePieces } from './editor.ts';
import { engineMessages, SEARCH } from './engine-panel.ts';
import { exploreAgain, explorerBlocks } from './explorer-panel.ts';
import { playTyped } from './moves.ts';
import { type AnalysisEvent, type AnalysisState, refuse, shownGame, type Turn } from './state.ts';
import { analysisView } from './view.ts';

function readLine(state: AnalysisState, text: string, now: number, settings: Settings): Turn {
  const letters = lettersOf(settings);
  if (state.diagram)
    return runCommand(EDITOR_COMMANDS, state, text, now, settings) ?? placePieces(state, text, letters);
  return runOrRefuse(COMMANDS, state, text, now, settings) ?? playTyped(state, text, letters);
}

function explored(
  before: AnalysisState,
  { source, explored, isAsked }: Extract<AnalysisEvent, { type: 'explored' }>,
): Turn {
  const state = { ...before, source, explored, indexing: undefined };
  const { position } = shownGame(state);
  const said = { type: 'say', blocks: explorerBlocks(position, source, explored, false) } as const;
  // The board may have moved on while a file was being indexed.
  if (explored.key !== position.key)
    return { state: { ...state, explored: undefined }, effects: [exploreAgain(source, position, isAsked)] };
  return { state, effects: isAsked ? [said] : [] };
}

function update(state: AnalysisState, event: AnalysisEvent | Input, now: number, settings: Settings): Turn {
  switch (event.type) {
    case 'line':
      return readLine(state, event.text, now, settings);
    case 'pause':
      return { state, effects: [{ type: 'cancel', id: SEARCH }] };
    case 'resume':
      return { state, effects: lookAtBoard(state) };
    case 'searched': {
      const words = event.isAsked
        ? [say(...engineMessages(shownGame(state).position, event.engine).map(onOneLine))]
        : [];
      return { state: { ...state, engine: event.engine }, effects: words };
    }
    case 'answered':
      return { state: { ...state, aside: event.aside }, effects: [say(event.aside)] };
    case 'indexing':
      return { state: { ...state, indexing: event.share } };
    case 'explored':
      return explored(state, event);
    case 'listed':
      return event.studies.length > 0
        ? { state: { ...state, list: event.studies } }
        : refuse(state, 'There is no study yet: one is kept from its first edit.');
    case 'written': {
      const study = { ...state.study, file: event.file, name: event.file.path.split(/[\\/]/).at(-1) ?? '' };
      return { state: { ...state, study }, effects: [keep(study), { type: 'notice', message: event.message }] };
    }
    case 'engine chosen': {
      const chosen = { ...state, engine: undefined, isEngineOff: false };
      const told = notice(`${event.name ?? 'Our own engine'} now searches, here and in reviews.`);
      return {
        state: chosen,
        effects: [{ type: 'settings', change: { analysisEngine: event.command } }, told, ...lookAtBoard(chosen)],
      };
    }
    case 'told':
      return {
        state: { ...state, indexing: undefined, repertoire: event.repertoire ?? state.repertoire },
        effects: [{ type: 'notice', message: event.message }],
      };
  }
}

const onOneLine = ({ text, tone }: Message): Message => ({ text: text.replace('\n', ': '), tone });

export function analysisActivity(first: AnalysisState, greeting: Message): Activity<AnalysisState, AnalysisEvent> {
  return {
    start: () => ({ state: first, effects: [{ type: 'notice', message: greeting }, ...lookAtBoard(first)] }),
    update,
    view: (state) =>
      state.diagram
        ? { ...editorView(state), commands: EDITOR_COMMANDS }
        : { ...analysisView(state), commands: offered(COMMANDS, state) },
  };
}
