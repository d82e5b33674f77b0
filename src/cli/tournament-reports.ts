/** What `chess-coach tournament` prints, without opening one. */
import { collected } from '../activities/tournament/games.ts';
import { findTournament } from '../activities/tournament/list.ts';
import type { Block } from '../app/view.ts';
import { pgnGamesOf } from '../board/tournament/pgn.ts';
import { crosstableBlocks, standingsBlock, winnerBlocks } from '../board/tournament/tables.ts';
import { formatInWords, stageInWords } from '../board/tournament/words.ts';
import { openStore } from '../store/open.ts';
import { blockLines } from '../tui/line/render.ts';
import { print, printNotices } from './output.ts';

export type Report = 'list' | 'standings' | 'crosstable' | 'export';

const printBlocks = (blocks: readonly Block[]): Promise<void> =>
  print(`${blocks.map((block) => blockLines(block, String).join('\n')).join('\n\n')}\n`);

/** Returns the exit code. */
export async function printReport(report: Report, name: string): Promise<number> {
  const store = openStore();
  const all = (await store.tournaments.list()).map((tournament) => collected(store, tournament));
  const code = printNotices(store) ? 1 : 0;
  if (report === 'list') {
    const rows = all.map((one) => [one.id, one.name, formatInWords(one), stageInWords(one)]);
    if (rows.length > 0) await printBlocks([{ kind: 'table', rows }]);
    else console.error('No tournaments yet.');
    return code;
  }
  const tournament = findTournament(all, name);
  if (report === 'export') {
    for (const game of pgnGamesOf(tournament)) await print(game);
    return code;
  }
  const title = `${tournament.name}: ${formatInWords(tournament)}, ${stageInWords(tournament)}.`;
  const tables = report === 'standings' ? [standingsBlock(tournament)] : crosstableBlocks(tournament);
  await printBlocks([{ kind: 'text', text: title }, ...winnerBlocks(tournament), ...tables]);
  return code;
}
