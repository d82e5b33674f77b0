/** A tournament in words, and the words that are typed for its results. */
import { outcomeInWords } from '../../chess/rules/outcome.ts';
import { COLORS } from '../../chess/rules/piece.ts';
import { counted, listInWords } from '../../chess/text.ts';
import {
  type BoardResult,
  currentRound,
  isForfeit,
  isOver,
  type Pairing,
  POINTS,
  pairingAt,
  type Slot,
  SYSTEM_NAMES,
  type Tournament,
} from '../../records/tournament.ts';
import { standingsOf } from './standings.ts';

const WINNERS_NAMED = 4;

const SPELLINGS: readonly (readonly [BoardResult, RegExp])[] = [
  ['1-0', /^(1[-:]0|white(won|wins)?)$/],
  ['0-1', /^(0[-:]1|black(won|wins)?)$/],
  ['1/2-1/2', /^((1\/2|½|0?[.,]5)([-:](1\/2|½|0?[.,]5))?|drawn?|=)$/],
  ['+/-', /^\+[/:]?-$/],
  ['-/+', /^-[/:]?\+$/],
  ['-/-', /^(-[/:]?-|0[-:]0)$/],
];

export function parseResult(text: string): BoardResult | undefined {
  const typed = text.toLowerCase().replace(/\s/g, '').replace(/[–—−]/g, '-');
  return SPELLINGS.find(([, spelling]) => spelling.test(typed))?.[0];
}

export const pairingInWords = ({ entrants }: Tournament, { white, black }: Pairing): string =>
  `${entrants[white].name} - ${entrants[black].name}`;

/** "1-0, White wins by checkmate". */
export function resultInWords({ result, played, gameId }: Pairing): string {
  if (!result) return gameId ? 'begun' : 'to play';
  if (isForfeit(result)) return `${result}, by forfeit`;
  const winner = COLORS.find((color) => POINTS[result][color] === 1);
  return played ? `${result}, ${outcomeInWords({ winner, cause: played.cause }).replace(/^D/, 'd')}` : result;
}

export function slotInWords(tournament: Tournament, slot: Slot): string {
  const pairing = pairingAt(tournament, slot);
  return `Round ${slot.round + 1}, board ${slot.board + 1}, ${pairingInWords(tournament, pairing)}: ${resultInWords(pairing)}.`;
}

export const formatInWords = ({ system, entrants }: Tournament): string =>
  `${SYSTEM_NAMES[system]}, ${counted(entrants.length, 'player')}`;

export function stageInWords(tournament: Tournament): string {
  return isOver(tournament) ? 'finished' : `round ${currentRound(tournament) + 1} of ${tournament.roundCount}`;
}

export function winnerInWords(tournament: Tournament): string {
  const standings = standingsOf(tournament);
  const names = standings.filter(({ place }) => place === 1).map(({ player }) => tournament.entrants[player].name);
  const points = counted(standings[0].points, 'point');
  if (names.length > WINNERS_NAMED) return `${names.length} players share first place, with ${points}.`;
  if (names.length > 1) return `${listInWords(names)} share first place, with ${points}.`;
  return `${names[0]} wins with ${points}${standings[1].points === standings[0].points ? ', on tie-break' : ''}.`;
}
