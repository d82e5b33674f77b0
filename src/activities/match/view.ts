import { offered } from '../../app/commands.ts';
import { textBlock } from '../../app/effects.ts';
import type { BoardView, Menu, Message, Panel, PlayerLine, View } from '../../app/view.ts';
import { moveListAt, playerLines } from '../../board/board-view.ts';
import { gameOnBoard } from '../../board/navigator.ts';
import { termsInWords } from '../../board/venue/match-terms.ts';
import { isUnderWay } from '../../board/venue/venue.ts';
import { timeLeft } from '../../chess/clock.ts';
import { resultOf } from '../../chess/rules/outcome.ts';
import { type Color, WHITE } from '../../chess/rules/piece.ts';
import { printable } from '../../chess/text.ts';
import { commandsOf, hasPlayed } from './commands.ts';
import { isPlaying, isYourMove, type MatchState, navigatorOf } from './state.ts';
import { aftermathOf, bannerOf, circumstancesOf, HELP_IS_OFF, pairingOf, resultLine } from './words.ts';

function playerLine({ match, shownPlies }: MatchState, color: Color, now: number): PlayerLine {
  const { name, rating, isAway } = match.seats[color];
  const { position } = match.played.game;
  const isToMove = isUnderWay(match) && shownPlies === undefined && position.turn === color;
  const doing = isAway && isUnderWay(match) ? 'away' : isToMove && (position.isCheck() ? 'in check' : 'to move');
  const { clock } = match;
  return {
    name,
    detail: [rating, doing].filter(Boolean).join(', '),
    clock: clock && { milliseconds: timeLeft(clock, color, now), isRunning: clock.running?.color === color },
  };
}

function boardOf(state: MatchState, now: number): BoardView {
  const place = navigatorOf(state);
  const isPresent = state.shownPlies === undefined;
  const game = isPresent ? state.match.played.game : gameOnBoard(place);
  const isWaiting = isPresent && isPlaying(state) && !isYourMove(state) && state.takesPremoves;
  return {
    position: game.position,
    place,
    orientation: state.side ?? WHITE,
    lastMove: game.lastMove,
    marks: [],
    isMovable: isPresent && isYourMove(state),
    isLive: isPlaying(state),
    waiting: isWaiting ? state.side : undefined,
    players: playerLines(game, (color) => playerLine(state, color, now)),
  };
}

function panelOf(state: MatchState): Panel {
  const { match, premove, shownPlies } = state;
  const { outcome } = match.played;
  const quiet = (text: string): Message => ({ text, tone: 'quiet' });
  const earlier = shownPlies === undefined ? [] : [quiet('An earlier position. Esc returns to the game.')];
  if (!isUnderWay(match)) {
    const messages = [bannerOf(state), ...aftermathOf(state), ...earlier];
    return { title: 'Game over', tag: outcome && resultOf(outcome), blocks: messages.map(textBlock) };
  }
  const messages = [
    ...circumstancesOf(state),
    ...earlier,
    ...(premove ? [quiet(`Next: ${printable(premove)} (Esc drops it)`)] : []),
    pairingOf(state),
    ...(isPlaying(state) ? [HELP_IS_OFF] : []),
  ];
  return { title: isPlaying(state) ? 'Game' : 'Watching', blocks: messages.map(textBlock) };
}

function nextSteps(state: MatchState): Menu {
  const { record, isArranged } = state.match;
  const again = isArranged ? { label: 'Tournament', command: 'tournament' } : { label: 'Rematch', command: 'rematch' };
  const rows = [
    ...(record ? [{ label: 'Review the game', command: 'review' }] : []),
    ...(hasPlayed(state) ? [again] : []),
    { label: 'Lobby', command: 'back' },
  ];
  return { heading: 'What next', rows };
}

export function matchView(state: MatchState, now: number): View {
  const isEndShown = !isUnderWay(state.match) && state.shownPlies === undefined;
  return {
    title: 'Game',
    board: boardOf(state, now),
    moves: { ...moveListAt(navigatorOf(state)), tag: termsInWords(state.match.terms) },
    panel: panelOf(state),
    menu: isEndShown ? nextSteps(state) : undefined,
    notice: isEndShown ? resultLine(state) : undefined,
    isHelpOff: isPlaying(state),
    commands: offered(commandsOf(state), state),
  };
}
