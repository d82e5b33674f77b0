/** A tournament as PGN. */
import { startPosition } from '../../chess/notation/fen.ts';
import { makePgn } from '../../chess/pgn/write.ts';
import { Game } from '../../chess/rules/game.ts';
import { printable } from '../../chess/text.ts';
import { treeOf } from '../../chess/tree/tree.ts';
import type { Tags } from '../../records/games.ts';
import {
  allSlots,
  type BoardResult,
  isForfeit,
  pairingAt,
  type Slot,
  type Tournament,
} from '../../records/tournament.ts';

const FORFEITS: Partial<Record<BoardResult, string>> = { '+/-': '1-0', '-/+': '0-1', '-/-': '*' };

export function tagsAt(tournament: Tournament, slot: Slot): Tags {
  const { white, black } = pairingAt(tournament, slot);
  const [first, second] = [tournament.entrants[white], tournament.entrants[black]];
  return {
    Event: tournament.name,
    Round: `${slot.round + 1}.${slot.board + 1}`,
    White: first.name,
    Black: second.name,
    ...(first.level && { WhiteType: 'program' }),
    ...(second.level && { BlackType: 'program' }),
  };
}

/** Each game that has a result, in order. One from a real board has its tags and no moves. */
export function pgnGamesOf(tournament: Tournament): string[] {
  return allSlots(tournament).flatMap((slot) => {
    const { result, played } = pairingAt(tournament, slot);
    if (!result) return [];
    if (played) return played.pgn.split('\n').map(printable).join('\n');
    const ending: Tags = isForfeit(result) ? { Termination: 'abandoned' } : {};
    const tags = { ...tagsAt(tournament, slot), ...ending, Result: FORFEITS[result] ?? result };
    return makePgn(treeOf(Game.from(startPosition()), tags));
  });
}
