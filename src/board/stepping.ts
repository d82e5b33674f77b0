/** The commands, keys and words for stepping through a game and its variations: the same beside every board. */
import { ACTIONS } from '../app/actions.ts';
import type { Step } from '../app/activity.ts';
import type { CommandEntry, CommandTable } from '../app/commands.ts';
import { refusal } from '../app/effects.ts';
import type { Message } from '../app/view.ts';
import { numbered, numberedLine, plyOf } from '../chess/notation/numbered.ts';
import { type Color, opposite, WHITE } from '../chess/rules/piece.ts';
import type { TreePlace } from '../chess/tree/edit.ts';
import {
  gameAt,
  hasPath,
  isInVariation,
  lineAt,
  nodesTo,
  type Path,
  playNode,
  pliesInLine,
  pliesTo,
} from '../chess/tree/path.ts';
import { markOn } from '../chess/tree/tree.ts';
import { goTo, goToPly, isAtLineEnd, leaveLine, type Navigator, step, variationsHere } from './navigator.ts';

/** How much of a variation is read out to offer it. */
const PREVIEW_PLIES = 4;

/** The moves of the line that a place is in, numbered: "12... Nd5 13. Qxc4". */
export function lineInWordsAt({ tree, path }: TreePlace, most = Number.POSITIVE_INFINITY): string {
  const start = gameAt(tree, path.with(-1, 0)).position;
  const { moves } = lineAt(tree, path);
  let position = start;
  const sans = moves.slice(0, most).map((node) => {
    const { san, after } = playNode(position, node);
    position = after;
    return san + (markOn(node) ?? '');
  });
  return numberedLine(plyOf(start), sans).join(' ') + (moves.length > most ? ' ...' : '');
}

/** The move that led to a place, with its number. */
export function lastMoveInWords({ tree, path }: TreePlace): string | undefined {
  const node = nodesTo(tree, path).at(-1);
  const before = node && gameAt(tree, goToPly({ tree, path }, pliesTo(path) - 1).path).position;
  return node && before && numbered(plyOf(before), playNode(before, node).san);
}

/** Where the board stands, for a player who can't see it. */
export function placeInWords(place: TreePlace): string {
  const move = lastMoveInWords(place);
  const where = move ? `After ${move}.` : 'At the start.';
  if (!isInVariation(place.path)) return where;
  if (pliesInLine(place.path) === 0) return `${where} The line starts here.`;
  return isAtLineEnd(place) ? `${where} The line ends here.` : where;
}

/** The variations that can be entered from a place, if there are any. */
export function variationMessages(place: TreePlace): Message[] {
  const lines = variationsHere(place).map((path) => lineInWordsAt({ ...place, path }, PREVIEW_PLIES));
  if (lines.length === 0) return [];
  if (lines.length === 1)
    return [{ heading: 'Variation', text: `${lines[0]}\nType \`variation\` to enter it.`, tone: 'quiet' }];
  const list = lines.map((line, index) => `\`variation ${index + 1}\`: ${line}`);
  return [{ heading: 'Variations', text: list.join('\n'), tone: 'quiet' }];
}

/** The command that goes to a place from anywhere, for a click on a move. */
export const commandFor = (path: Path): string => `jump @${path.join('.')}`;

/** For a click on each move of the line that a place is in. */
export const stepsAt = ({ tree, path }: TreePlace): string[] =>
  lineAt(tree, path).moves.map((_, ply) => commandFor(path.with(-1, ply + 1)));

/** Where a command leads, or else why it can't. */
type Destination = Navigator | string;

/** `text` is a number of half-moves, or empty for one. */
function stepBy(from: Navigator, text: string, direction: 1 | -1): Destination {
  if (!/^([1-9]\d*)?$/.test(text))
    return `Give a number of half-moves, as in \`${direction > 0 ? 'next' : 'previous'} 4\`.`;
  if (direction > 0 && isAtLineEnd(from))
    return `This is the end of the ${isInVariation(from.path) ? 'line' : 'game'}.`;
  if (direction < 0 && pliesTo(from.path) === 0) return 'This is the start of the game.';
  return step(from, direction * Number(text || 1));
}

function jump(from: Navigator, text: string): Destination {
  if (/^\d+$/.test(text)) return goToPly(from, Number(text));
  const path = /^@\d+(\.\d+)*$/.test(text) ? text.slice(1).split('.').map(Number) : [];
  return hasPath(from.tree, path)
    ? goTo(from, path)
    : 'Give the number of half-moves: `jump 10` is after five moves each.';
}

/** `12` is the twelfth move of `side` in the game itself; `12...` and `12 black` are Black's. */
function goToMove(from: Navigator, text: string, side: Color): Destination {
  const { start, moves } = from.tree;
  const [, number, mark] = /^(\d+) ?(\.*|w|white|b|black)$/i.exec(text) ?? [];
  const colors = mark ? [Number(/^(b|\.\.)/i.test(mark))] : [side, opposite(side)];
  const plies = colors
    .map((color) => 2 * (Number(number) - 1) + color - plyOf(start) + 1)
    .find((each) => each >= 1 && each <= moves.length);
  if (plies !== undefined) return goTo(from, [plies]);
  if (moves.length === 0) return 'No move has been played yet.';
  const last = ((plyOf(start) + moves.length - 1) >> 1) + 1;
  return `The moves run from ${start.fullmoves} to ${last}: type \`go ${last}\`, or \`go ${last} black\`.`;
}

/** On the first move of a variation, the choices are still those of the move that it replaces. */
function choicesAt(from: Navigator): Path[] {
  const own = variationsHere(from);
  const isFirstMove = isInVariation(from.path) && pliesInLine(from.path) === 1 && !from.returnTo;
  return own.length === 0 && isFirstMove ? variationsHere(leaveLine(from)) : own;
}

/** Without a number, it takes each variation in turn. */
function enterVariation(from: Navigator, text: string): Destination {
  const choices = choicesAt(from);
  const current = choices.findIndex((path) => String(path) === String(from.path));
  const path = choices[text ? Number(text) - 1 : (current + 1) % choices.length];
  return path
    ? goTo(from, path)
    : `Type \`variation\`${choices.length > 1 ? ` and a number from 1 to ${choices.length}` : ' alone'}.`;
}

/** The end of the line on the board and, from there, the end of the game. */
const latest = (from: Navigator): Navigator =>
  isAtLineEnd(from) ? goTo(from, [from.tree.moves.length]) : step(from, Number.POSITIVE_INFINITY);

/** What the commands need to know of an activity. */
export interface Stepper<State, Event> {
  /** Undefined while there is nothing to step through: the commands are then not offered. */
  navigatorOf(state: State): Navigator | undefined;
  /** Puts a new place on the board, and says so: `placeInWords` has the words. */
  moveTo(state: State, to: Navigator): Step<State, Event>;
  /** Whose move `go 12` means. Without it, White's. */
  sideOf?(state: State): Color | undefined;
}

/** `back` is offered only inside a variation, so an activity lists its own `back` after these. */
export function steppingCommands<State, Event>({
  navigatorOf,
  moveTo,
  sideOf,
}: Stepper<State, Event>): CommandTable<State, Step<State, Event>> {
  type Entry = CommandEntry<State, Step<State, Event>>;
  const when = (test: (at: Navigator) => boolean) => (state: State) => {
    const at = navigatorOf(state);
    return at !== undefined && test(at);
  };
  const command = (
    entry: Omit<Entry, 'run'>,
    find: (from: Navigator, argument: string, state: State) => Destination,
  ): Entry => ({
    when: when(() => true),
    ...entry,
    run(state, argument) {
      const to = find(navigatorOf(state) as Navigator, argument, state);
      return typeof to === 'string' ? { state, effects: [refusal(to)] } : moveTo(state, to);
    },
  });
  return [
    command({ ...ACTIONS.previous, argument: '[N]' }, (from, text) => stepBy(from, text, -1)),
    command({ ...ACTIONS.next, argument: '[N]' }, (from, text) => stepBy(from, text, 1)),
    command(ACTIONS.first, (from) => goTo(from, [0])),
    command(ACTIONS.latest, latest),
    command(
      { name: 'go', argument: 'NUMBER', group: 'step', summary: 'Go to a move: `go 12`, `go 12 black`' },
      (from, text, state) => goToMove(from, text, sideOf?.(state) ?? WHITE),
    ),
    command(
      {
        name: 'jump',
        aliases: ['ply'],
        argument: 'N',
        group: 'step',
        summary: 'Go to the position after N half-moves',
      },
      jump,
    ),
    command(
      {
        ...ACTIONS.variation,
        when: when((at) => choicesAt(at).length > 0),
        unless: 'is for a move that has one: `moves` shows them',
      },
      enterVariation,
    ),
    command({ ...ACTIONS.back, summary: 'Leave the line', when: when(({ path }) => isInVariation(path)) }, leaveLine),
  ];
}
