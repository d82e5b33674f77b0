/** The actions of `chess-coach repertoire`. Each returns the exit code. */
import { departuresReport, gapsReport, mistakesReport } from '../../activities/openings/reports.ts';
import { textBlock } from '../../app/effects.ts';
import type { Message } from '../../app/view.ts';
import { InputError, UsageError } from '../../chess/errors.ts';
import { makeFen } from '../../chess/notation/fen.ts';
import { makeSan, makeSanLine } from '../../chess/notation/san.ts';
import { BLACK, type Color, colorName, sideWord, WHITE } from '../../chess/rules/piece.ts';
import { printable } from '../../chess/text.ts';
import { Coach } from '../../coach/coach.ts';
import { checkGames } from '../../records/repertoire-check.ts';
import { repertoirePgn } from '../../records/repertoire-edit.ts';
import { importRepertoire } from '../../records/repertoire-import.ts';
import type { Repertoire } from '../../records/repertoires.ts';
import type { Store } from '../../records/store.ts';
import { openStore } from '../../store/open.ts';
import { blockLines } from '../../tui/line/render.ts';
import { openInput } from '../input.ts';
import { print, printJson, printNotices } from '../output.ts';
import { openPool } from '../pool.ts';
import { ProgressBar } from '../progress-bar.ts';
import type { ReadFlags } from '../read-flags.ts';

interface RepertoireFlags extends ReadFlags {
  readonly json?: boolean;
  readonly color?: string;
}

type Action = (store: Store, words: readonly string[], flags: RepertoireFlags) => Promise<number>;

const sideIn = ({ color }: RepertoireFlags): Color | undefined =>
  color ? (color === 'white' ? WHITE : BLACK) : undefined;

const printMessage = (message: Message): Promise<void> =>
  print(
    `${blockLines(textBlock(message), (text) => text.replaceAll('`', '"'))
      .map(printable)
      .join('\n')}\n`,
  );

async function repertoiresIn(store: Store): Promise<Repertoire[]> {
  const all = await store.repertoires.list();
  if (all.length > 0) return all;
  throw new InputError('there is no repertoire yet: import one, or add lines to one in `chess-coach analyse`');
}

const check: Action = async (store, _, flags) => {
  const found = await checkGames(store, new Date());
  if ((await store.repertoires.list()).length === 0) console.error('No repertoire yet.');
  else if (!flags.json) await printMessage(departuresReport(found));
  for (const { id, game, ply, by, expected } of flags.json ? found.departures : []) {
    const [played, ...others] = [game.moves[ply], ...expected].map((move) => makeSan(game.positions[ply], move));
    await printJson({ id, ply: ply + 1, by, played, expected: others });
  }
  return 0;
};

const gaps: Action = async (store, _, flags) => {
  await repertoiresIn(store);
  const found = await checkGames(store, new Date());
  if (!flags.json) await printMessage(gapsReport(found));
  for (const { game, side, games } of flags.json ? found.gaps : []) {
    const moves = makeSanLine(game.start, game.moves);
    await printJson({ side: sideWord(side), moves, fen: makeFen(game.position), games });
  }
  return 0;
};

const verify: Action = async (store) => {
  const repertoires = await repertoiresIn(store);
  const pool = openPool(store.settings.read().analysisEngine);
  await printMessage(await mistakesReport(repertoires, new Coach(pool)).finally(() => pool.close()));
  return 0;
};

const importFile: Action = async (store, [path, extra], flags) => {
  const side = sideIn(flags);
  if (path === undefined || extra !== undefined) throw new UsageError('repertoire import takes one PGN file');
  if (side === undefined) throw new UsageError('import needs --color white or --color black: the side that you play');
  const bar = new ProgressBar();
  const { summary, isWhole } = await importRepertoire(store, await openInput(path, flags), side, {
    onFault(fault) {
      bar.clear();
      console.error(fault);
    },
    onProgress: (share) => bar.update('Reading', share),
  }).finally(() => bar.clear());
  if (printNotices(store)) return 1;
  await print(`${summary}\n`);
  return isWhole ? 0 : 1;
};

const exportPgn: Action = async (store, words, flags) => {
  const [all, name] = [await repertoiresIn(store), words.join(' ').toLowerCase()];
  const wanted = all.filter(
    (one) => one.side === (sideIn(flags) ?? one.side) && [one.name.toLowerCase(), ''].includes(name),
  );
  if (wanted.length === 0)
    throw new InputError(
      `there is no such repertoire. Yours are ${all.map((one) => `"${one.name}" as ${colorName(one.side)}`).join(', ')}`,
    );
  await print(wanted.map(repertoirePgn).join(''));
  return 0;
};

const ACTIONS: Readonly<Record<string, Action>> = { check, gaps, verify, import: importFile, export: exportPgn };

export async function runAction([name, ...words]: readonly string[], flags: RepertoireFlags): Promise<number> {
  if (!Object.hasOwn(ACTIONS, name))
    throw new UsageError(`unknown action "${name}". The actions are ${Object.keys(ACTIONS).join(', ')}`);
  const store = openStore();
  const code = await ACTIONS[name](store, words, flags);
  return printNotices(store) ? 1 : code;
}
