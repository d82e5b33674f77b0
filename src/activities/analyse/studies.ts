/** Chapters, studies and files. */
import { ACTIONS } from '../../app/actions.ts';
import type { Task } from '../../app/activity.ts';
import { verbatim } from '../../app/effects.ts';
import type { Menu } from '../../app/view.ts';
import { InputError } from '../../chess/errors.ts';
import { makeFen, START_FEN, startPosition } from '../../chess/notation/fen.ts';
import { makePgn } from '../../chess/pgn/write.ts';
import { Game } from '../../chess/rules/game.ts';
import { colorName } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { counted, printable } from '../../chess/text.ts';
import { type GameTree, treeOf } from '../../chess/tree/tree.ts';
import { digestOf } from '../../records/digest.ts';
import { lengthOf, pairingOf, playerName, shortened } from '../../records/listing.ts';
import { type Chapter, chapterOf, type StudySummary, textOf } from '../../records/study.ts';
import { editStudy, showing } from './change.ts';
import {
  type AnalysisEvent,
  type AnalysisState,
  type Commands,
  placeOf,
  refuse,
  type Turn,
  toldOfFault,
} from './state.ts';

const TITLE_WIDTH = 40;

export const emptyTree = (start = startPosition()): GameTree => treeOf(Game.from(start), { Result: '*' });

export function titleOf({ tree }: Chapter): string {
  if (!tree) return 'Not readable';
  const tags = Object.fromEntries(tree.tags);
  const hasPlayers = playerName(tags, 0) ?? playerName(tags, 1);
  const event = tags.Event === '?' ? undefined : tags.Event;
  return shortened(tags.ChapterName ?? (hasPlayers ? pairingOf(tags) : (event ?? 'Analysis')), TITLE_WIDTH);
}

/** A chapter with nothing in it yet takes the position. Otherwise it is the start of a new one. */
export function startChapter(state: AnalysisState, position: Position): Turn {
  const { chapters, chapter } = state.study;
  const { tree } = placeOf(state);
  const isBlank = tree.moves.length === 0 && !tree.comments?.length;
  const kept = [...tree.tags].filter(([name]) => !['FEN', 'SetUp', 'Variant'].includes(name));
  const fresh = chapterOf(isBlank ? { ...emptyTree(position), tags: new Map(kept) } : emptyTree(position));
  const place = isBlank
    ? { chapters: chapters.with(chapter, fresh) }
    : { chapters: [...chapters, fresh], chapter: chapters.length };
  const what = makeFen(position) === START_FEN ? 'The starting position' : 'The position is set up';
  const text = `${what}${isBlank ? '' : `, as chapter ${chapters.length + 1}`}. ${colorName(position.turn)} to move.`;
  return editStudy(state, { ...state.study, ...place, path: [0] }, text);
}

function chapter(state: AnalysisState, text: string): Turn {
  const { study } = state;
  const word = text.toLowerCase();
  if (word === '') return { state: { ...state, list: 'chapters' } };
  if (word === 'new') return startChapter(state, startPosition());
  if (word === 'delete') {
    const chapters = study.chapters.toSpliced(study.chapter, 1);
    const next = chapters.findIndex(({ tree }) => tree);
    if (next < 0) return refuse(state, 'A study keeps one chapter at least. `new` starts another study.');
    return editStudy(state, { ...study, chapters, chapter: next, path: [0] }, `Deleted chapter ${study.chapter + 1}.`);
  }
  const index = word === 'next' ? study.chapter + 1 : word === 'previous' ? study.chapter - 1 : Number(word) - 1;
  const found = study.chapters[index];
  if (!found)
    return refuse(
      state,
      `The chapters run from 1 to ${study.chapters.length}. There are also \`chapter new\` and \`chapter delete\`.`,
    );
  if (!found.tree) return refuse(state, `Chapter ${index + 1} can't be read: ${found.fault}. It is saved as it is.`);
  return showing(
    state,
    { ...study, chapter: index, path: [0] },
    `Chapter ${index + 1} of ${study.chapters.length}: ${titleOf(found)}.`,
  );
}

export function listMenu({ study, list }: AnalysisState): Menu {
  if (list !== 'chapters') {
    const row = ({ id, name, chapters, changedAt }: StudySummary) => ({
      label: printable(name),
      detail: `${new Date(changedAt).toISOString().slice(0, 10)}\t${counted(chapters, 'chapter')}`,
      command: `studies ${id}`,
    });
    return { rows: (list ?? []).map(row) };
  }
  const rows = study.chapters.map((one, index) => ({
    label: titleOf(one),
    detail: one.tree ? lengthOf({ plies: one.tree.moves.length }) : one.fault,
    command: `chapter ${index + 1}`,
  }));
  return { rows, initial: study.chapter };
}

function studies(state: AnalysisState, id: string): Turn {
  if (id) return { state, effects: [{ type: 'replace', activity: { to: 'analyse', id } }] };
  const run: Task<AnalysisEvent>['run'] = async ({ store }) => ({
    type: 'listed',
    studies: await store.studies.list(),
  });
  return { state, effects: [{ type: 'task', id: 'studies', run }] };
}

function save(state: AnalysisState, typed: string): Turn {
  const { chapters, file } = state.study;
  const path = typed || file?.path;
  if (!path || path === '-')
    return refuse(state, 'Your work is kept as you make it. To write it to a file too, name one: `save game.pgn`.');
  const text = textOf(chapters);
  const task: Task<AnalysisEvent> = {
    type: 'task',
    id: 'saving',
    async run({ writeFile }) {
      if (!writeFile) throw new InputError("a guest can't write files: `pgn` prints the chapter");
      const written = await writeFile(path, text);
      const words = [`Saved ${counted(chapters.length, 'game')} to ${printable(path)}.`, written.kept]
        .filter(Boolean)
        .join(' ');
      return {
        type: 'written',
        file: { path: written.path, digest: digestOf(text) },
        message: { text: words, tone: 'good', isVerbatim: true },
      };
    },
    failed: toldOfFault,
  };
  return { state, effects: [task] };
}

function pgn(state: AnalysisState): Turn {
  const text = makePgn(placeOf(state).tree).trimEnd();
  const aside = { text: text.replaceAll('`', "'"), squares: [], isVerbatim: true };
  return { state: { ...state, aside }, effects: [{ type: 'say', blocks: [verbatim(text)] }] };
}

const COMMANDS: Commands = [
  { name: 'save', argument: '[FILE]', summary: 'Write the whole study as PGN', label: 'save', run: save },
  {
    name: 'open',
    argument: 'FILE',
    summary: 'Open a PGN file as a study',
    when: ({ canUseFiles }) => canUseFiles,
    unless: 'is not open to a guest',
    run: (state, words) =>
      words
        ? { state, effects: [{ type: 'replace', activity: { to: 'analyse', words } }] }
        : refuse(state, 'Name a PGN file, as in `open study.pgn`.'),
  },
  {
    name: 'chapter',
    aliases: ['chapters'],
    argument: '[N]',
    summary: 'List the chapters, or go to N, `next`, `new` or `delete`',
    run: chapter,
  },
  { name: 'studies', argument: '[ID]', summary: 'Go back to an earlier study', run: studies },
  {
    name: 'new',
    summary: 'Start a new study; this one is kept',
    run: (state) => ({ state, effects: [{ type: 'replace', activity: { to: 'analyse', trees: [] } }] }),
  },
];

export const STUDY_COMMANDS: Commands = [
  ...COMMANDS.map((command) => ({ ...command, group: 'study' as const })),
  { ...ACTIONS.pgn, run: pgn },
];
