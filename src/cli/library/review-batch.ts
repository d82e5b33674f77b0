/** `review --json` and `review --pgn`. */
import { stat, writeFile } from 'node:fs/promises';
import { InputError, UsageError } from '../../chess/errors.ts';
import { mainLine, type PgnGame } from '../../chess/pgn/tree.ts';
import { makePgn } from '../../chess/pgn/write.ts';
import { annotate } from '../../coach/review/annotate.ts';
import { reviewJson } from '../../coach/review/json.ts';
import { pgnTreeOf } from '../../session/library/game-pgn.ts';
import { Importer } from '../../session/library/importer.ts';
import { entriesOf } from '../../session/library/pgn-file.ts';
import type { Store } from '../../session/library/store.ts';
import { latestGame, subjectOf } from '../../session/library/subject.ts';
import { Reviewer } from '../../session/review/analysis.ts';
import { learnFrom } from '../../session/review/findings.ts';
import type { InputFile } from '../../session/services.ts';
import { causeOf } from '../../store/notices.ts';
import { openStore } from '../../store/open.ts';
import { openInput } from '../input.ts';
import { print, printJson, printNotices } from '../output.ts';
import { openPool } from '../pool.ts';
import { ProgressBar } from '../progress-bar.ts';
import type { ReadFlags } from '../read-flags.ts';

export interface BatchFlags extends ReadFlags {
  readonly json: boolean;
  readonly pgn: string | undefined;
  readonly fresh: boolean;
}

async function isSameFile(a: string, b: string): Promise<boolean> {
  const [first, second] = await Promise.all([a, b].map((path) => stat(path).catch(() => undefined)));
  return first?.isFile() === true && first.dev === second?.dev && first.ino === second.ino;
}

/** Games go out as they are done, so a cancelled run leaves whole games. The file is made at the first of them. */
function pgnWriter(path: string): (text: string) => Promise<void> {
  if (path === '-') return print;
  let flag = 'w';
  return async (text) => {
    await writeFile(path, text, { flag }).catch((error) => {
      throw new InputError(`can't write ${path}: ${causeOf(error)}`);
    });
    flag = 'a';
  };
}

/** The games of the file, or the latest in the library. One that can't be read is undefined. */
async function* gamesOf(
  file: InputFile | undefined,
  store: Store,
  bar: ProgressBar,
): AsyncGenerator<PgnGame | undefined> {
  if (!file) {
    yield pgnTreeOf(await latestGame(store));
    return;
  }
  for await (const entry of entriesOf(file, { onFault: (fault) => bar.warn(fault) })) {
    yield entry.kind === 'game' ? entry.game : undefined;
  }
}

/** It adds no game to the library, but those of the player's that are there count toward drills and progress. */
export async function reviewBatch(path: string | undefined, flags: BatchFlags): Promise<number> {
  if (path && flags.pgn && (await isSameFile(path, flags.pgn)))
    throw new UsageError('--pgn would write over the file that is being read');
  const [store, bar, date] = [openStore(), new ProgressBar(), (): Date => new Date()];
  const file = path === undefined ? undefined : await openInput(path, flags);
  const importer = await Importer.open(store, date());
  const writePgn = flags.pgn && pgnWriter(flags.pgn);
  let [number, isWhole] = [0, true];
  await Reviewer.run({ store, date, openPool: async () => openPool() }, async (reviewer) => {
    for await (const pgn of gamesOf(file, store, bar)) {
      number++;
      isWhole &&= pgn !== undefined;
      if (!pgn) continue;
      const onProgress = (done: number, total: number): void => bar.update(`Game ${number}`, done / total);
      const review = await reviewer.review(mainLine(pgn), { onProgress, isFresh: flags.fresh });
      const kept = importer.find(pgn);
      if (kept) learnFrom(store, subjectOf(kept, store), review, date());
      bar.clear();
      if (writePgn) await writePgn(makePgn(annotate(pgn, review)));
      if (flags.json) await printJson(reviewJson(review, pgn.tags));
    }
  });
  printNotices(store);
  return isWhole ? 0 : 1;
}
