/** The engine's three best lines, each with the coach's reason for it. */
import type { Task } from '../../app/activity.ts';
import type { Services } from '../../app/services.ts';
import type { Message } from '../../app/view.ts';
import { lineInWords } from '../../chess/notation/numbered.ts';
import { makeUciMove } from '../../chess/notation/uci-move.ts';
import type { Game } from '../../chess/rules/game.ts';
import { WHITE } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { flipScore, type Score } from '../../chess/score.ts';
import type { Coach } from '../../coach/coach.ts';
import { isError, isSerious, judge } from '../../coach/judge.ts';
import type { Line } from '../../engine/analyser.ts';
import type { AnalysisEvent, AnalysisState, EngineLines } from './state.ts';

export const SEARCH = 'search';
const LINES = 3;
const PLIES_SHOWN = 5;
/** Nodes for each search in turn. After the last, which takes half a minute or so, the engine rests. */
const DEEPENING = [30_000, 400_000, 2_000_000, 8_000_000, 30_000_000];
const NODES_WHEN_ASKED = 1_000_000;
/** In milliseconds: stepping quickly through a game starts no search. */
const SETTLING = 120;

/** What the line's first move achieves or, where it is far worse than the best, why. */
async function reasonFor(coach: Coach, game: Game, line: Line, best: Line, signal: AbortSignal): Promise<string> {
  if (isSerious(judge(best.score, line.score))) {
    const { verdict, reasons } = await coach.explain(game, line.moves[0], { signal });
    const fault = reasons.find(({ about }) => about === 'reply');
    if (isError(verdict) && fault) return fault.text;
  }
  return (await coach.pointOfLine(game, line, { signal }))?.text ?? '';
}

/** A reason stands for as long as the moves shown beside it do. */
const keyOf = ({ moves }: Line): string => moves.slice(0, PLIES_SHOWN).join();

async function search(
  game: Game,
  budgets: readonly number[],
  services: Services,
  signal: AbortSignal,
  report: (engine: EngineLines) => void,
): Promise<EngineLines> {
  const { name, analyser, coach } = await services.analysis();
  const reasons = new Map<string, string>();
  let found: EngineLines = { depth: 0, lines: [] };
  const withReasons = (): EngineLines => ({
    ...found,
    lines: found.lines.map((line) => ({ ...line, reason: reasons.get(keyOf(line)) })),
  });
  for (const nodes of budgets) {
    const { lines, depth } = await analyser.analyse({ game, multiPv: LINES, limits: { nodes } }, signal);
    found = { engine: name, depth, lines };
    report(withReasons());
    // The first search is only to have something to show at once.
    if (nodes === DEEPENING[0]) continue;
    for (const line of lines.filter((one) => !reasons.has(keyOf(one)))) {
      reasons.set(keyOf(line), await reasonFor(coach, game, line, lines[0], signal));
      report(withReasons());
    }
  }
  return withReasons();
}

/** Searches for as long as the player looks. Through a pipe nobody does. */
export const searchInBackground = (game: Game): Task<AnalysisEvent> => ({
  type: 'task',
  id: SEARCH,
  isBackground: true,
  async run(services, signal, report) {
    if (services.isPiped) return undefined;
    await services.pause(SETTLING, signal);
    await search(game, DEEPENING, services, signal, (engine) => report({ type: 'searched', engine }));
    return undefined;
  },
  failed: (fault) => ({ type: 'searched', engine: { fault } }),
});

export const searchNow = (game: Game): Task<AnalysisEvent> => ({
  type: 'task',
  id: SEARCH,
  run: async (services, signal) => ({
    type: 'searched',
    engine: await search(game, [NODES_WHEN_ASKED], services, signal, () => {}),
    isAsked: true,
  }),
  failed: (fault) => ({ type: 'searched', engine: { fault }, isAsked: true }),
});

/** As White sees it: `+0.35`, `-1.20`, `#3`, `#-2`. */
function scoreInWords(score: Score, position: Position): string {
  const seen = position.turn === WHITE ? score : flipScore(score);
  return 'mate' in seen ? `#${seen.mate}` : `${seen.cp > 0 ? '+' : ''}${(seen.cp / 100 + 0).toFixed(2)}`;
}

/** A click on a move plays the line up to it. */
export function engineMessages(position: Position, engine: AnalysisState['engine']): Message[] {
  if (!engine) return [];
  if ('fault' in engine) return [{ text: `No analysis: ${engine.fault}.`, tone: 'bad' }];
  return engine.lines.map(({ moves, score, reason }) => {
    const shown = moves.slice(0, PLIES_SHOWN);
    return {
      text: [`${scoreInWords(score, position)} ${lineInWords(position, shown)}`, reason].filter(Boolean).join('\n'),
      steps: shown.map((_, ply) =>
        shown
          .slice(0, ply + 1)
          .map((move) => makeUciMove(move, true))
          .join(' '),
      ),
    };
  });
}
