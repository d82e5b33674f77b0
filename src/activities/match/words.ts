/** What there is to say of a match: how it stands, for the panel, and what has changed, for line mode. */
import { turnInWords } from '../../app/shell/board-words.ts';
import type { Message } from '../../app/view.ts';
import { resultBanner, resultMessage } from '../../board/result.ts';
import { lastMoveInWords } from '../../board/stepping.ts';
import { termsInWords } from '../../board/venue/match-terms.ts';
import { isUnderWay, nameAndRating } from '../../board/venue/venue.ts';
import { makeSan } from '../../chess/notation/san.ts';
import { moveInWords } from '../../chess/notation/spoken-move.ts';
import { resultOf } from '../../chess/rules/outcome.ts';
import { COLORS, type Color, colorName } from '../../chess/rules/piece.ts';
import type { Settings } from '../../records/settings.ts';
import { isDrawOffered, type MatchState, navigatorOf, opponentOf } from './state.ts';

const nameOf = ({ match, side }: MatchState, color: Color): string =>
  color === side ? 'You' : match.seats[color].name;

export function pairingOf(state: MatchState): Message {
  const { match, side } = state;
  const terms = termsInWords(match.terms);
  if (side === undefined)
    return { text: `You are watching ${match.seats.map(nameAndRating).join(' against ')}: ${terms}.` };
  return { text: `You play ${colorName(side)} against ${nameAndRating(opponentOf(state))}: ${terms}.` };
}

export const HELP_IS_OFF: Message = {
  text: 'Help is off until the game ends. Then the coach reviews it.',
  tone: 'quiet',
};

export function positionOf(state: MatchState): Message {
  const move = lastMoveInWords(navigatorOf({ ...state, shownPlies: undefined }));
  return { text: `${move ? `The last move was ${move}. ` : ''}${turnInWords(state.match.played.game.position)}` };
}

function drawOfferOf(state: MatchState): Message | undefined {
  const { drawOffer } = state.match;
  if (drawOffer === undefined) return undefined;
  if (drawOffer === state.side) return { text: 'You offer a draw.' };
  const answers = isDrawOffered(state) ? ' Type `accept` or `decline`.' : '';
  return { text: `${nameOf(state, drawOffer)} offers a draw.${answers}`, tone: 'hint' };
}

/** What holds just now in a game that is under way. */
export function circumstancesOf(state: MatchState): Message[] {
  const { match, side } = state;
  if (!isUnderWay(match)) return [];
  const away = COLORS.filter((color) => color !== side && match.seats[color].isAway);
  const claim = side !== undefined && match.claimant === side ? ' Type `claim` to take the win, or wait.' : '';
  const messages: (Message | undefined)[] = [
    match.trouble === undefined ? undefined : { text: match.trouble, tone: 'warning' },
    ...away.map((color): Message => ({ text: `${nameOf(state, color)} is not connected.${claim}`, tone: 'warning' })),
    drawOfferOf(state),
  ];
  return messages.filter((message) => message !== undefined);
}

/** The result and its cause, once there is one. */
export function resultLine({ match, side }: MatchState): Message | undefined {
  const { outcome } = match.played;
  if (!outcome) return match.isAborted ? { text: 'The game is aborted, and has no result.' } : undefined;
  const message = resultMessage(outcome, side);
  return match.cause ? { ...message, text: `${resultOf(outcome)} ${match.cause}` } : message;
}

export function bannerOf(state: MatchState): Message {
  const { played, cause } = state.match;
  if (!played.outcome) return { heading: 'Aborted', text: cause ?? 'The game does not count.', isBanner: true };
  const banner = resultBanner(played.outcome, state.side, (color) => nameOf(state, color));
  return { ...banner, text: cause ?? banner.text };
}

export function aftermathOf({ match, side }: MatchState): Message[] {
  if (side === undefined) return [];
  const { rating = 0, ratingChange: change } = match.seats[side];
  const words = [
    change !== undefined && `Your rating is ${rating + change} (${change < 0 ? '' : '+'}${change}).`,
    match.record && 'The game is in your library: `review` goes through it.',
  ].filter(Boolean);
  return words.length > 0 ? [{ text: words.join(' ') }] : [];
}

function movesBetween(before: MatchState, after: MatchState, { words }: Settings): Message[] {
  const { moves, positions } = after.match.played.game;
  const seen = before.match.played.game.moves.length;
  if (moves.length < seen) return [{ text: `The game has gone back. ${positionOf(after).text}` }];
  return moves.slice(seen).map((move, index) => {
    const position = positions[seen + index];
    const verb = position.turn === after.side ? 'play' : 'plays';
    return { text: `${nameOf(after, position.turn)} ${verb} ${(words ? moveInWords : makeSan)(position, move)}.` };
  });
}

/** What no longer holds. */
function reliefsBetween({ match: was }: MatchState, after: MatchState): Message[] {
  const { match } = after;
  const back = COLORS.filter((color) => color !== after.side && was.seats[color].isAway && !match.seats[color].isAway);
  const texts = [
    ...back.map((color) => `${nameOf(after, color)} is back.`),
    ...(was.trouble && !match.trouble ? ['The game goes on.'] : []),
    ...(was.drawOffer !== undefined && match.drawOffer === undefined ? ['The draw is declined.'] : []),
  ];
  return texts.map((text) => ({ text }));
}

/** The result's line has the cause, so the banner adds only whether the player won. */
export function endingOf(state: MatchState): Message[] {
  const hasWinner = state.match.played.outcome?.winner !== undefined;
  const verdict = hasWinner ? { text: `${bannerOf(state).heading}.` } : undefined;
  return [resultLine(state), verdict, ...aftermathOf(state)].filter((message) => message !== undefined);
}

export function newsBetween(before: MatchState, after: MatchState, settings: Settings): Message[] {
  const moves = movesBetween(before, after, settings);
  if (!isUnderWay(after.match)) return isUnderWay(before.match) ? [...moves, ...endingOf(after)] : [];
  const known = circumstancesOf(before).map(({ text }) => text);
  const arisen = circumstancesOf(after).filter(({ text }) => !known.includes(text));
  return [...moves, ...reliefsBetween(before, after), ...arisen];
}
