/** Building a repertoire from the line on the board. */
import type { Task } from '../../app/activity.ts';
import type { Services } from '../../app/services.ts';
import { lineInWords, moveLabel } from '../../chess/notation/numbered.ts';
import type { Game } from '../../chess/rules/game.ts';
import { BLACK, type Color, colorName, opposite, WHITE } from '../../chess/rules/piece.ts';
import { counted, printable } from '../../chess/text.ts';
import { wordsIn } from '../../chess/tree/comments.ts';
import { nodesTo } from '../../chess/tree/path.ts';
import { Preparation, warningsOn } from '../../records/repertoire-check.ts';
import { addLine, removeMove, repertoireFor } from '../../records/repertoire-edit.ts';
import { titleOf } from '../../records/repertoire-import.ts';
import type { Repertoire } from '../../records/repertoires.ts';
import {
  type AnalysisEvent,
  type AnalysisState,
  type Commands,
  placeOf,
  refuse,
  shownGame,
  type Turn,
  toldOfFault,
} from './state.ts';

const NAME_LENGTH = 40;

/** `black Scandinavian`. What is left out is as it was last time, or else the side that has just moved. */
function targetOf({ repertoire }: AnalysisState, text: string, game: Game): { side: Color; name?: string } {
  const [, word, name] = /^(?:(?:as )?(white|black)\b ?)?(.*)$/i.exec(text) ?? [];
  const side = word
    ? word.toLowerCase() === 'white'
      ? WHITE
      : BLACK
    : (repertoire?.side ?? opposite(game.position.turn));
  const typed = printable(name).replaceAll('`', "'").slice(0, NAME_LENGTH).trim();
  return { side, name: typed || (repertoire?.side === side ? repertoire.name : undefined) };
}

interface Changed {
  readonly news: string;
  /** The games that end in a move of the player's which is new, for the coach to check. */
  readonly fresh?: readonly Game[];
}

function changing(
  state: AnalysisState,
  { side, name }: ReturnType<typeof targetOf>,
  change: (old: Repertoire, services: Services) => Changed,
): Turn {
  const task: Task<AnalysisEvent> = {
    type: 'task',
    // Its own id, so that a second line that is added at once does not cancel the first.
    id: `repertoire ${shownGame(state).position.key}`,
    async run(services, signal, report) {
      const old = await repertoireFor(services.store, side, name);
      const { news, fresh = [] } = change(old, services);
      report({ type: 'told', message: { text: news, tone: 'good' }, repertoire: { name: old.name, side } });
      if (fresh.length === 0) return undefined;
      const warnings = await warningsOn(fresh, (await services.analysis()).coach, signal);
      return warnings.length > 0
        ? { type: 'told', message: { text: warnings.join('\n'), tone: 'warning' } }
        : undefined;
    },
    failed: toldOfFault,
  };
  return { state, effects: [task] };
}

function add(state: AnalysisState, text: string): Turn {
  const [whole, { tree, path }] = [shownGame(state), placeOf(state)];
  const target = targetOf(state, text, whole);
  // A line ends with the player's own move.
  const game = whole.position.turn === target.side ? whole.upTo(Math.max(0, whole.moves.length - 1)) : whole;
  if (game.moves.length === 0)
    return refuse(
      state,
      `Play a move for ${colorName(target.side)} first: \`add\` takes the line that led to the board.`,
    );
  const notes = nodesTo(tree, path)
    .slice(-whole.moves.length)
    .map(({ comments = [] }) => wordsIn(comments));
  return changing(state, target, (old, services) => {
    const known = new Preparation([old], target.side);
    const fresh = game.moves.flatMap((move, ply) =>
      game.positions[ply].turn === target.side && !known.movesAt(game.positions[ply]).includes(move)
        ? [game.upTo(ply + 1)]
        : [],
    );
    const repertoire = addLine(services.store, old, game, notes);
    const news = `Added ${lineInWords(game.start, game.moves)} to ${titleOf(repertoire)}, which has ${counted(repertoire.lines.length, 'line')}.`;
    return { news, fresh };
  });
}

function remove(state: AnalysisState, text: string): Turn {
  const game = shownGame(state);
  const ply = game.moves.length - 1;
  if (ply < 0) return refuse(state, '`remove` is for the move that led to the board.');
  return changing(state, targetOf(state, text, game), (old, { store }) => {
    const [position, move] = [game.positions[ply], game.moves[ply]];
    if (!new Preparation([old], old.side).movesAt(position).includes(move))
      return { news: `${moveLabel(game, ply)} is not in ${titleOf(old)}.` };
    const { lines } = removeMove(store, old, position, move);
    return {
      news: `Removed ${moveLabel(game, ply)} from ${titleOf(old)}, which has ${counted(lines.length, 'line')}.`,
    };
  });
}

export const REPERTOIRE_COMMANDS: Commands = [
  {
    name: 'add',
    argument: '[SIDE] [NAME]',
    group: 'study',
    summary: 'Add the line that led here to your repertoire',
    run: add,
  },
  {
    name: 'remove',
    argument: '[SIDE] [NAME]',
    group: 'study',
    summary: 'Take the last move out of your repertoire',
    run: remove,
  },
];
