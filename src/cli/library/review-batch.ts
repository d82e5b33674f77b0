/** `review --json` and `review --pgn`. */

import { makePgn } from '../../chess/pgn/write.ts';
import { type GameTree, mainLine } from '../../chess/tree/tree.ts';
import { annotate } from '../../coach/review/annotate.ts';
import { reviewJson } from '../../coach/review/json.ts';
import { learnFrom } from '../../records/findings.ts';
import { pgnTreeOf } from '../../records/game-pgn.ts';
import { Importer } from '../../records/importer.ts';
import type { InputFile } from '../../records/input-file.ts';
import { entriesOf } from '../../records/pgn-file.ts';
import { Reviewer } from '../../records/reviewer.ts';
import type { Store } from '../../records/store.ts';
import { latestGame, subjectOf } from '../../records/subject.ts';
import { openStore } from '../../store/open.ts';
import { openInput } from '../input.ts';
import { print, printJson, printNotices } from '../output.ts';
import { OutputFile } from '../output-file.ts';
import { openPool } from '../pool.ts';
import { ProgressBar } from '../progress-bar.ts';
import type { ReadFlags } from '../read-flags.ts';

export interface BatchFlags extends ReadFlags {
  readonly json: boolean;
  readonly pgn: string | undefined;
  readonly fresh: boolean;
  readonly engine: string | undefined;
}

/** The games of the file, or the latest in the library. One that can't be read is undefined. */
async function* gamesOf(
  file: InputFile | undefined,
  store: Store,
  bar: ProgressBar,
): AsyncGenerator<GameTree | undefined> {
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
  const [store, bar, date] = [openStore(), new ProgressBar(), (): Date => new Date()];
  const file = path === undefined ? undefined : await openInput(path, flags);
  const importer = await Importer.open(store, date());
  const out = flags.pgn && flags.pgn !== '-' ? new OutputFile(flags.pgn, (text) => bar.warn(text)) : undefined;
  const writePgn = flags.pgn && (out ? (text: string) => out.write(text) : print);
  let [number, isWhole] = [0, true];
  await Reviewer.run(
    { store, date, openPool: async () => openPool(flags.engine ?? store.settings.read().analysisEngine) },
    async (reviewer) => {
      for await (const pgn of gamesOf(file, store, bar)) {
        number++;
        isWhole &&= pgn !== undefined;
        if (!pgn) continue;
        const onProgress = (done: number, total: number): void => bar.update(`Game ${number}`, done / total);
        const review = await reviewer.review(mainLine(pgn), {
          onProgress,
          isFresh: flags.fresh || flags.engine !== undefined,
        });
        const kept = importer.find(pgn);
        const subject = kept && subjectOf(kept, store);
        if (subject) learnFrom(store, subject, review, date());
        bar.clear();
        if (writePgn) await writePgn(makePgn(annotate(pgn, review)));
        if (flags.json) await printJson(reviewJson(review, pgn, subject?.side));
      }
    },
  );
  await out?.close();
  printNotices(store);
  return isWhole ? 0 : 1;
}
