import type { Opener } from '../../app/activity.ts';
import type { Requests } from '../../app/routes.ts';
import type { Services } from '../../app/services.ts';
import type { BoardView, Message } from '../../app/view.ts';
import { placeInWords } from '../../board/stepping.ts';
import { InputError } from '../../chess/errors.ts';
import { BLACK, WHITE } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { counted, printable } from '../../chess/text.ts';
import { hasPath, type Path } from '../../chess/tree/path.ts';
import { type GameTree, mainLine } from '../../chess/tree/tree.ts';
import type { Reference } from '../../records/explorer.ts';
import type { Repertoire } from '../../records/repertoires.ts';
import { type Chapter, chapterOf, readChapter, readChapters, type Study, textOf } from '../../records/study.ts';
import { analysisActivity } from './analysis.ts';
import { emptyTree, titleOf } from './studies.ts';

declare module '../../app/routes.ts' {
  interface Requests {
    /** With nothing asked for, the study that was changed last. */
    analyse: {
      /** A file's path, as typed. */
      readonly words?: string;
      readonly file?: Reference;
      /** Of a study in the store. */
      readonly id?: string;
      /** The board that the player comes from. */
      readonly from?: Pick<BoardView, 'position' | 'orientation' | 'place'>;
      /** The chapters of a new study. With none, it has an empty one. */
      readonly trees?: readonly GameTree[];
      /** A position of the first of those, to open at. */
      readonly at?: Position;
      /** The one that is to be edited, or true for a new one. */
      readonly repertoire?: Pick<Repertoire, 'name' | 'side'> | true;
    };
  }
}

interface Opened {
  readonly study: Study;
  readonly greeting: Message;
}

const FAULTS_SHOWN = 3;
const WELCOME = 'Play moves for both sides. Your work is kept as you make it.';
const REPERTOIRE_HELP =
  'Play a line, and `add white` or `add black` puts it in your repertoire. `remove` takes the last move out.';

function newStudy({ store }: Services, chapters: readonly Chapter[], path: Path = [0]): Study {
  const all = chapters.some(({ tree }) => tree) ? chapters : [...chapters, chapterOf(emptyTree())];
  const chapter = all.findIndex(({ tree }) => tree);
  return { id: store.games.newId(), name: titleOf(all[chapter]), changedAt: 0, chapters: all, chapter, path };
}

/** A stored study whose file has been edited by hand may point at what is no longer there. */
function keptStudy(services: Services, id: string | undefined): Study | undefined {
  const kept = id === undefined ? undefined : services.store.studies.get(id);
  if (!kept) return undefined;
  const study = { ...kept, chapters: kept.chapters.map((text) => readChapter(text, kept.letters)) };
  const tree = study.chapters[study.chapter]?.tree;
  if (tree) return hasPath(tree, study.path) ? study : { ...study, path: [0] };
  const { chapters, chapter, path } = newStudy(services, study.chapters);
  return { ...study, chapters, chapter, path };
}

/** Edits that were never saved to the file come back, as long as the file is as it was. */
async function openFile(services: Services, { path, options, open }: Reference): Promise<Opened> {
  const file = await open();
  const { chapters, faults, digest } = await readChapters(file);
  const name = printable(file.name);
  if (chapters.length > 0 && !chapters.some(({ tree }) => tree))
    throw new InputError(`no game in ${name} could be read: ${faults[0]}`);
  const earlier = (await services.store.studies.list()).find(
    (one) => one.file?.path === path && one.file.digest === digest,
  );
  const kept = keptStudy(services, earlier?.id);
  const hasEdits = kept !== undefined && textOf(kept.chapters) !== textOf(chapters);
  const fresh = { ...newStudy(services, chapters), name: name.split(/[\\/]/).at(-1) ?? name, letters: options.letters };
  const words = [
    `Opened ${name}: ${counted(chapters.length, 'game')}.`,
    chapters.length > 1 && '`chapters` lists them.',
    hasEdits && 'It has edits of yours that are not in the file yet: `save` writes them.',
    ...faults.slice(0, FAULTS_SHOWN).map((fault) => `In ${fault}.`),
    faults.length > FAULTS_SHOWN && `And ${faults.length - FAULTS_SHOWN} more.`,
    faults.length > 0 && '`save` writes back what could not be read, as it is.',
  ];
  return {
    study: hasEdits ? kept : { ...fresh, id: kept?.id ?? fresh.id, file: path === '-' ? undefined : { path, digest } },
    greeting: {
      text: words.filter(Boolean).join(' '),
      tone: faults.length > 0 ? 'warning' : 'plain',
      isVerbatim: true,
    },
  };
}

async function studyFor(request: Requests['analyse'], services: Services): Promise<Opened> {
  const { words, id, from, trees, at } = request;
  const greeting = { text: request.repertoire ? REPERTOIRE_HELP : WELCOME };
  if (words && !services.referenceAt) throw new InputError("A guest can't open files.");
  const file = words ? await services.referenceAt?.(words) : request.file;
  if (file) return openFile(services, file);
  if (from)
    return {
      study: newStudy(services, [chapterOf(from.place?.tree ?? emptyTree(from.position))], from.place?.path),
      greeting,
    };
  if (trees) {
    const ply = at ? mainLine(trees[0]).positions.findIndex(({ key }) => key === at.key) : 0;
    return { study: newStudy(services, trees.map(chapterOf), [Math.max(0, ply)]), greeting };
  }
  const study = keptStudy(services, id ?? (await services.store.studies.list())[0]?.id);
  if (!study && id) throw new InputError('There is no such study: `studies` lists them.');
  if (!study) return { study: newStudy(services, []), greeting };
  const place = placeInWords({ tree: study.chapters[study.chapter].tree as GameTree, path: study.path });
  return { study, greeting: { text: `Back in your study. ${place} \`new\` starts another.` } };
}

export async function open(request: Requests['analyse'], services: Services): Promise<Opener> {
  const { study, greeting } = await studyFor(request, services);
  const wanted = study.chapters[study.chapter].tree?.tags.get('Orientation')?.toLowerCase() === 'black' ? BLACK : WHITE;
  const repertoire = request.repertoire === true ? undefined : request.repertoire;
  const canUseFiles = services.referenceAt !== undefined;
  const orientation = request.from?.orientation ?? wanted;
  return analysisActivity({ study, past: [], undone: [], orientation, repertoire, canUseFiles }, greeting);
}
