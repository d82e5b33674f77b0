/** What the player can ask the coach, about the position on the board. */

import { ACTIONS } from '../../app/actions.ts';
import { refusal } from '../../app/effects.ts';
import { readMoves } from '../../board/read-move.ts';
import { arrowFor, remarkShapes } from '../../board/shapes.ts';
import { verdictMessage } from '../../board/verdicts.ts';
import type { Game } from '../../chess/rules/game.ts';
import { WHITE } from '../../chess/rules/piece.ts';
import type { Asking, Coach } from '../../coach/coach.ts';
import type { Remark } from '../../coach/explanation.ts';
import { sideOf } from '../../records/played-game.ts';
import { leaveCoachLine, navigatorOf } from './browse.ts';
import { consult, drop } from './notes.ts';
import { save } from './record.ts';
import {
  type Action,
  amended,
  chain,
  emit,
  type Finding,
  type GameCommands,
  type GameState,
  type GameStep,
  isHuman,
  isOn,
  isPresent,
  isThinking,
  lastHumanPly,
  shownGame,
  shownPly,
} from './state.ts';

const RUNGS = 3;

type Asker = (state: GameState, game: Game, argument: string) => GameStep;

const refuse = (state: GameState, text: string): GameStep => ({ state, effects: [refusal(text)] });

/** Help that gives moves away leaves the game unrated. */
export function countHint(state: GameState): GameStep {
  return isOn(state) ? save(amended(state, { hints: state.played.hints + 1 })) : { state };
}

/** Each answer takes the place of the one before. */
function answer(ask: (coach: Coach, asking: Asking) => Promise<Finding>): Action {
  return (state) =>
    chain(
      state,
      drop(({ kind, id }) => kind === 'answer' && id < state.nextSaid),
      consult('answer', ask),
    );
}

function remark(
  heading: string,
  game: Game,
  ask: (coach: Coach, asking: Asking) => Promise<Remark & Pick<Finding, 'isHelp'>>,
): Action {
  return answer(async (coach, asking) => {
    const said = await ask(coach, asking);
    const { text, squares, kind, isHelp } = said;
    return {
      message: { heading, text },
      squares,
      shapes: remarkShapes(said, game.position, asking.you),
      topic: kind,
      isHelp,
    };
  });
}

const hint: Asker = (state, game) => {
  const given = state.notes.filter(({ kind, ply }) => kind === 'hint' && ply === shownPly(state));
  const rung = Math.min(given.length, RUNGS - 1);
  const climb = consult('hint', async (coach, asking) => {
    const step = (await coach.hints(game, asking)).steps[rung];
    const { text, squares, kind } = step;
    return {
      message: { heading: `Hint ${rung + 1} of ${RUNGS}`, text, tone: 'hint' },
      squares,
      shapes: remarkShapes(step, game.position),
      topic: kind,
    };
  });
  return chain(
    state,
    drop((note) => note === given[rung]),
    countHint,
    climb,
  );
};

const whatIf: Asker = (state, game, argument) => {
  if (!argument) return refuse(state, 'Name the move to try, or a line: `what if Nf3`, `what if Nf3 d5 d4`.');
  const reading = readMoves(game.position, argument, { earlier: game.positions, command: 'what if' });
  if ('effect' in reading) return { state, effects: [reading.effect] };
  const tryIt = answer(async (coach, asking) => {
    const explanation = await coach.whatIf(game, reading.moves, asking);
    return {
      message: { ...verdictMessage(explanation), heading: 'What if' },
      squares: explanation.squares,
      shapes: explanation.line.slice(0, 2).map((move, ply) => arrowFor(move, ply === 0 ? 'key' : 'danger')),
      explanation,
    };
  });
  return chain(state, countHint, tryIt);
};

const why: Asker = (state, game, argument) => {
  const own = isPresent(state) && !argument ? lastHumanPly(state, game) : -1;
  const ply = own >= 0 ? own : game.moves.length - 1;
  if (argument && !['computer', 'that', 'last'].includes(argument.toLowerCase())) {
    return refuse(state, '`why` is about your last move, and `why that` about the reply. For another, try `what if`.');
  }
  if (ply < 0) return refuse(state, 'No move has been played yet.');
  return remark('Why', game, (coach, asking) => coach.why(game.upTo(ply), game.moves[ply], asking))(state);
};

const threat: Asker = (state, game) => remark('Threat', game, (coach, asking) => coach.threat(game, asking))(state);
const plan: Asker = (state, game) =>
  chain(
    state,
    countHint,
    remark('Plan', game, (coach, asking) => coach.plan(game, asking)),
  );

const evaluate: Asker = (state, game) =>
  game.position.legalMoves().length === 0
    ? refuse(state, 'The game is over. Step back with `previous` to ask about it.')
    : remark('Who stands better', game, (coach, asking) => coach.assess(game, asking))(state);

/** Questions are about the game's own positions, so the coach's line is put away first. */
function asked(asker: Asker): (state: GameState, argument: string) => GameStep {
  return (before, argument) => {
    const state = leaveCoachLine(before);
    return asker(state, shownGame(state), argument);
  };
}

/** For a question about the player's next move. While the computer thinks, it waits its turn. */
function onTurn(name: string, asker: Asker): (state: GameState, argument: string) => GameStep {
  return asked((state, game, argument) => {
    if (isPresent(state) && isThinking(state)) {
      return { state: { ...state, queued: [...state.queued, `${name} ${argument}`.trim()] } };
    }
    if (game.position.legalMoves().length === 0 || (isPresent(state) && !isOn(state))) {
      return refuse(state, 'The game is over. Step back with `previous` to ask about it.');
    }
    return isHuman(state, game.position.turn)
      ? asker(state, game, argument)
      : refuse(state, 'It is not your move here.');
  });
}

/** The engine's lines give moves away, so in a game that is still on they count as a hint. */
function analyse(state: GameState): GameStep {
  const from = {
    place: navigatorOf(state),
    orientation: sideOf(state.played) ?? WHITE,
    position: shownGame(state).position,
  };
  return chain(state, countHint, emit({ type: 'open', activity: { to: 'analyse', from } }));
}

export const QUESTION_COMMANDS: GameCommands = [
  { ...ACTIONS.hint, run: onTurn('hint', hint) },
  { ...ACTIONS.why, argument: '[that]', summary: 'More on your last move, or on the reply', run: asked(why) },
  { ...ACTIONS.threat, run: onTurn('threat', threat) },
  { ...ACTIONS.plan, run: onTurn('plan', plan) },
  { ...ACTIONS.eval, run: asked(evaluate) },
  { ...ACTIONS.analyse, label: undefined, run: analyse },
  { ...ACTIONS.whatIf, run: onTurn('what if', whatIf) },
];
