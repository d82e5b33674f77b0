/** Every change to the study or to the place in it goes through here, so that it is saved, searched and can be undone. */
import type { Effect } from '../../app/activity.ts';
import { say } from '../../app/effects.ts';
import type { Message } from '../../app/view.ts';
import { STOP_ASKING } from '../../board/questions.ts';
import { placeInWords, variationMessages } from '../../board/stepping.ts';
import { commentsAt, wordsIn } from '../../chess/tree/comments.ts';
import type { TreePlace } from '../../chess/tree/edit.ts';
import { shortened } from '../../records/listing.ts';
import { chapterOf, type Study } from '../../records/study.ts';
import { SEARCH, searchInBackground } from './engine-panel.ts';
import { exploreAgain } from './explorer-panel.ts';
import { type AnalysisEvent, type AnalysisState, placeOf, shownGame, type Turn } from './state.ts';

const EDITS_KEPT = 500;
const LONGEST_COMMENT = 2000;

export const keep = (study: Study): Effect<never> => ({
  type: 'task',
  id: 'keeping',
  run: async ({ store, date }) => void store.studies.put({ ...study, changedAt: date().getTime() }),
});

/** Sets the engine and the explorer to work on the position on the board. */
export function lookAtBoard(state: AnalysisState): Effect<AnalysisEvent>[] {
  const game = shownGame(state);
  const isIdle = state.isEngineOff || state.diagram || game.position.legalMoves().length === 0;
  return [
    isIdle ? { type: 'cancel', id: SEARCH } : searchInBackground(game),
    ...(state.source ? [exploreAgain(state.source, game.position)] : []),
  ];
}

export function commentMessages(place: TreePlace): Message[] {
  const text = wordsIn(commentsAt(place));
  return text
    ? [
        {
          heading: 'Comment',
          text: shortened(text, LONGEST_COMMENT).replaceAll('`', "'"),
          tone: 'hint',
          isVerbatim: true,
        },
      ]
    : [];
}

/** Puts a study on the board, and says `text` or else where the board stands. */
export function showing(before: AnalysisState, study: Study, text?: string): Turn {
  const moved = { ...before, study, aside: undefined, list: undefined, diagram: undefined };
  const place = placeOf(moved);
  const words = text
    ? [{ text }]
    : [{ text: placeInWords(place) }, ...commentMessages(place), ...variationMessages(place)];
  const isSame = shownGame(moved).position.key === shownGame(before).position.key && !before.diagram;
  const state = isSame ? moved : { ...moved, engine: undefined, explored: undefined };
  return { state, effects: [STOP_ASKING, say(...words), ...(isSame ? [] : lookAtBoard(state))] };
}

export const moveTo = (state: AnalysisState, { path }: TreePlace): Turn => showing(state, { ...state.study, path });

/** As `showing`, for a study that is to be saved. */
export function saving(before: AnalysisState, study: Study, text?: string): Turn {
  const { state, effects = [] } = showing(before, study, text);
  return { state, effects: [keep(study), ...effects] };
}

export const editStudy = (state: AnalysisState, study: Study, text?: string): Turn =>
  saving({ ...state, past: [...state.past, state.study].slice(-EDITS_KEPT), undone: [] }, study, text);

/** An edit of the chapter on the board. One that changes nothing only moves the board. */
export function edit(state: AnalysisState, { tree, path }: TreePlace, text?: string): Turn {
  const { study } = state;
  if (tree === placeOf(state).tree) return showing(state, { ...study, path }, text);
  return editStudy(state, { ...study, chapters: study.chapters.with(study.chapter, chapterOf(tree)), path }, text);
}
