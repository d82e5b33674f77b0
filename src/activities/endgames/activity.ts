/** One endgame drill, played out against Master. */

import type { Activity, Effect, Input, Loader, Step, Task } from '../../app/activity.ts';
import { type CommandTable, offered } from '../../app/commands.ts';
import { refusal, say, textBlock } from '../../app/effects.ts';
import type { Menu, Message, View } from '../../app/view.ts';
import { moveListOf } from '../../board/board-view.ts';
import { readMove } from '../../board/read-move.ts';
import {
  boardOf,
  HINT_COMMAND,
  hintAfter,
  markFinished,
  obey,
  type Sequel,
  sayBoard,
  sequelCommands,
  THINKING,
} from '../../board/teaching.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Move } from '../../chess/rules/move.ts';
import type { Square } from '../../chess/rules/square.ts';
import type { Settings } from '../../records/settings.ts';
import type { Drill } from '../../syllabus/endgames.ts';
import {
  answer,
  type Exchange,
  endInWords,
  firstDoubtOf,
  goalInWords,
  isOver,
  isPassed,
  type Play,
  slipInWords,
  slipOf,
} from './play.ts';
import { Referee } from './referee.ts';
import { playerOf, roundOf } from './round.ts';

interface Sitting {
  readonly drill: Drill;
  readonly sequel?: Sequel;
  readonly seed: number;
  /** Which of the drill's positions is on the board. */
  readonly number: number;
}

interface State extends Sitting, Play {
  readonly hints: number;
  /** The move that the hints lead to, once it has been worked out. */
  readonly hinted?: Move;
  readonly message?: Message;
  readonly marks: readonly Square[];
}

type Event =
  | { readonly type: 'answered'; readonly exchange: Exchange }
  | { readonly type: 'hinted'; readonly move: Move }
  | { readonly type: 'failed'; readonly message: string };
type Turn = Step<State, Event>;

const CANCEL = { type: 'cancel', id: 'referee' } as const;

const isWaiting = ({ game, exchanges }: State): boolean => game.moves.length > 2 * exchanges.length;
const isYourMove = (state: State): boolean => !isOver(state) && !isWaiting(state);
const hasSlipped = (state: State): boolean => slipOf(state) >= 0;
const quiet = (state: State): State => ({ ...state, hints: 0, hinted: undefined, message: undefined, marks: [] });

function refereeTask({ round }: State, ask: (referee: Referee) => Promise<Event | undefined>): Task<Event> {
  return {
    type: 'task',
    id: CANCEL.id,
    run: (services, signal) => ask(new Referee(round, services, signal)),
    failed: (message) => ({ type: 'failed', message }),
  };
}

function begin({ drill, sequel, seed, number }: Sitting, settings: Settings): Turn {
  const round = roundOf(drill, number, seed);
  const game = Game.from(round.start);
  const state = { drill, sequel, seed, number, round, game, exchanges: [], hints: 0, marks: [] };
  // The tables are worked out while the player reads.
  const prepare = refereeTask(state, (referee) => referee.holds(game).then(() => undefined));
  return {
    state,
    effects: [
      { ...prepare, isBackground: true },
      sayBoard(round.start, playerOf(round), settings),
      say(goalInWords(round)),
    ],
  };
}

/** Back to where the player had made `moves` moves. */
function rewind(state: State, moves: number, settings: Settings): Turn {
  const game = state.game.upTo(2 * moves);
  const text = moves === 0 ? 'Back at the start.' : `Back at move ${game.position.fullmoves}.`;
  return {
    state: { ...quiet(state), game, exchanges: state.exchanges.slice(0, moves) },
    effects: [CANCEL, sayBoard(game.position, playerOf(state.round), settings), say({ text })],
  };
}

function hint(state: State): Turn {
  const { hints, hinted, drill, game } = state;
  if (hinted === undefined) {
    const find = refereeTask(state, async (referee) => ({ type: 'hinted', move: await referee.bestMove(game) }));
    return { state: { ...state, message: THINKING }, effects: [find] };
  }
  const { marks, ...message } = hintAfter(hints, drill.idea, game.position, hinted);
  return { state: { ...state, hints: hints + 1, message, marks }, effects: [say(message)] };
}

function answered(state: State, exchange: Exchange): Turn {
  const { reply } = exchange;
  const game = reply === undefined ? state.game : state.game.play(reply);
  const next = { ...quiet(state), game, exchanges: [...state.exchanges, exchange] };
  const isNews = slipOf(next) === state.exchanges.length;
  const messages = [
    reply !== undefined && { text: `Master plays ${makeSan(state.game.position, reply)}.` },
    (isNews || isOver(next)) && slipInWords(next),
    isNews && !isOver(next) && WAY_BACK,
    endInWords(next),
  ].filter((message) => typeof message === 'object');
  const effects: Effect<Event>[] = isPassed(next) ? [markFinished(state.drill.id)] : [];
  return { state: next, effects: [...effects, say(...messages)] };
}

const WAY_BACK: Message = { text: '`retry` goes back there, or play on and see.', tone: 'quiet' };

function readTry(state: State, text: string): Turn {
  if (isOver(state)) return { state, effects: [refusal('This one is over. Type `another` for a new position.')] };
  if (isWaiting(state)) return { state, effects: [refusal('Master has not answered yet.')] };
  const reading = readMove(state.game.position, text, { earlier: state.game.positions });
  if ('effect' in reading) return { state, effects: [reading.effect] };
  const moved = { ...quiet(state), game: state.game.play(reading.move), message: THINKING };
  const task = refereeTask(moved, async (referee) => ({ type: 'answered', exchange: await answer(referee, moved) }));
  return { state: moved, effects: [task] };
}

const COMMANDS: CommandTable<State, Turn> = [
  { ...HINT_COMMAND, when: (state) => isYourMove(state) && !hasSlipped(state), run: hint },
  {
    name: 'retry',
    summary: 'Go back to the move where it slipped',
    label: 'retry',
    when: hasSlipped,
    run: (state, _, __, settings) => {
      const slip = slipOf(state);
      return rewind(state, state.exchanges[slip].better === undefined ? firstDoubtOf(state) : slip, settings);
    },
  },
  {
    name: 'undo',
    summary: 'Take your last move back',
    key: 'U',
    label: 'take back',
    when: ({ game }) => game.moves.length > 0,
    run: (state, _, __, settings) => rewind(state, (state.game.moves.length - 1) >> 1, settings),
  },
  {
    name: 'restart',
    summary: 'Start this position again',
    run: (state, _, __, settings) => rewind(state, 0, settings),
  },
  {
    name: 'another',
    aliases: ['new', 'skip'],
    summary: 'Another position',
    label: 'another',
    run: (state, _, __, settings) => begin({ ...state, number: state.number + 1 }, settings),
  },
  {
    name: 'text',
    summary: 'Read the method again',
    label: 'text',
    run: (state) => ({ state: { ...state, message: methodOf(state) }, effects: [say(methodOf(state))] }),
  },
  ...sequelCommands<State>(isOver),
];

const methodOf = ({ drill }: Sitting): Message => ({ heading: drill.title, text: drill.text });

function menuOf(state: State): Menu | undefined {
  if (!isOver(state)) return undefined;
  const rows = [
    ...(hasSlipped(state) ? [{ label: 'Retry from there', command: 'retry' }] : []),
    { label: 'Another position', command: 'another' },
    ...(state.sequel && isPassed(state) ? [{ label: `Next: ${state.sequel.title}`, command: 'next' }] : []),
    { label: 'Done', command: 'done' },
  ];
  return { rows, submit: rows[0].command };
}

function view(state: State): View {
  const { drill, round, game, message, marks } = state;
  const isFresh = game.moves.length === 0;
  const slip = slipInWords(state);
  const messages = [
    isFresh && !message && { text: drill.text },
    !slip && !isOver(state) && goalInWords(round),
    slip,
    slip && !isOver(state) && WAY_BACK,
    endInWords(state),
    message,
  ].filter((each) => typeof each === 'object');
  const signs = Array.from(game.moves, (_, ply) =>
    ply === 2 * slipOf(state) && state.exchanges[ply / 2].better ? '??' : '',
  );
  return {
    title: `Endgame: ${drill.title}`,
    board: { ...boardOf(game, playerOf(round), 'Master'), marks, isMovable: isYourMove(state) },
    moves: isFresh ? undefined : moveListOf(game, game.moves.length, signs),
    panel: { title: drill.title, blocks: messages.map(textBlock) },
    menu: menuOf(state),
    commands: offered(COMMANDS, state),
  };
}

function update(state: State, event: Event | Input, now: number, settings: Settings): Turn {
  switch (event.type) {
    case 'line':
      return obey(COMMANDS, state, event.text, now, settings) ?? readTry(state, event.text);
    case 'answered':
      return answered(state, event.exchange);
    case 'hinted':
      return hint({ ...state, hinted: event.move });
    case 'failed': {
      const message = { text: `Master could not answer: ${event.message}`, tone: 'bad' } as const;
      const game = state.game.upTo(Math.min(state.game.moves.length, 2 * state.exchanges.length));
      return { state: { ...state, game, message }, effects: [say(message)] };
    }
    default:
      return { state };
  }
}

function drillActivity(sitting: Sitting): Activity<State, Event> {
  return {
    start(_, settings) {
      const { state, effects = [] } = begin(sitting, settings);
      return { state, effects: [say(methodOf(sitting)), ...effects] };
    },
    update,
    view,
  };
}

/** A player who has finished the drill before starts from any of its positions. */
export const openEndgame =
  (drill: Drill, sequel?: Sequel): Loader =>
  async (services) => {
    const seed = services.seed();
    return drillActivity({
      drill,
      sequel,
      seed,
      number: services.store.finished.list().includes(drill.id) ? seed % 1024 : 0,
    });
  };
