/** Every change to a tournament under way. Each throws an `InputError` that says why it can't be made. */
import { InputError } from '../../chess/errors.ts';
import { resultOf } from '../../chess/rules/outcome.ts';
import { pgnTextOf } from '../../records/game-pgn.ts';
import type { PlayedGame } from '../../records/games.ts';
import {
  type BoardResult,
  isComplete,
  isOpen,
  type Pairing,
  pairingAt,
  type Slot,
  type Tournament,
} from '../../records/tournament.ts';
import { swissRound } from './swiss.ts';

export function withPairing(tournament: Tournament, slot: Slot, change: Partial<Pairing>): Tournament {
  const round = tournament.rounds[slot.round];
  const boards = round.boards.with(slot.board, { ...pairingAt(tournament, slot), ...change });
  return { ...tournament, rounds: tournament.rounds.with(slot.round, { ...round, boards }) };
}

/** Another window may have paired the round anew since `seen` was read. */
export function checkSamePlayers(tournament: Tournament, slot: Slot, seen: Pairing): void {
  const pairing = tournament.rounds[slot.round]?.boards[slot.board];
  if (pairing?.white !== seen.white || pairing.black !== seen.black) {
    throw new InputError(`Round ${slot.round + 1} has been paired anew in another window. Nothing was changed.`);
  }
}

/** Enters or corrects a result from a real board. */
export function withResult(tournament: Tournament, slot: Slot, result: BoardResult): Tournament {
  const { played, result: earlier } = pairingAt(tournament, slot);
  if (played && result !== earlier) {
    throw new InputError(
      `That game was played here, and ended ${earlier}. To overrule it, type \`clear ${slot.round + 1}.${slot.board + 1}\` first.`,
    );
  }
  return withPairing(tournament, slot, { result });
}

export const cleared = (tournament: Tournament, slot: Slot): Tournament =>
  withPairing(tournament, slot, { result: undefined, played: undefined, gameId: undefined });

/** Takes in a game that has ended, unless its board has a result already. */
export function withGame(tournament: Tournament, slot: Slot, game: PlayedGame): Tournament {
  const { outcome } = game;
  if (!outcome || !isOpen(pairingAt(tournament, slot))) return tournament;
  return withPairing(tournament, slot, {
    result: resultOf(outcome),
    played: { pgn: pgnTextOf(game), cause: outcome.cause },
  });
}

/** Pairs a Swiss's next round. Where withdrawals have left no way to, the tournament ends here. */
export function withNextRound(tournament: Tournament): Tournament {
  const { rounds, roundCount } = tournament;
  const open = rounds.findIndex((round) => !isComplete(round));
  if (open >= 0) throw new InputError(`Round ${open + 1} still has a game without a result.`);
  if (rounds.length === roundCount) return tournament;
  const round = swissRound(tournament);
  return round ? { ...tournament, rounds: [...rounds, round] } : { ...tournament, roundCount: rounds.length };
}

export function canPairAgain({ system, rounds }: Tournament): boolean {
  return system === 'swiss' && rounds[rounds.length - 1].boards.every(({ result, gameId }) => !result && !gameId);
}

/** Pairs a Swiss's last round anew, after an earlier result was corrected or a player came back. */
export function pairedAgain(tournament: Tournament): Tournament {
  if (!canPairAgain(tournament)) throw new InputError('Only a Swiss round in which no game has begun is paired again.');
  const again = withNextRound({ ...tournament, rounds: tournament.rounds.slice(0, -1) });
  if (again.rounds.length === 0) throw new InputError('Too few players are left to pair.');
  return again;
}

function withPresence(tournament: Tournament, player: number, isWithdrawn: boolean): Tournament {
  const entrant = tournament.entrants[player];
  if (isWithdrawn === (entrant.isWithdrawn ?? false)) {
    throw new InputError(`${entrant.name} has ${isWithdrawn ? 'withdrawn already' : 'not withdrawn'}.`);
  }
  return { ...tournament, entrants: tournament.entrants.with(player, { ...entrant, isWithdrawn }) };
}

/** The result if the player does not come. Undefined for another's game. */
function forfeitOf({ white, black }: Pairing, player: number): BoardResult | undefined {
  if (white === player) return '-/+';
  return black === player ? '+/-' : undefined;
}

/** The player's open games are lost by forfeit, and a Swiss pairs them no more. */
export function withdrawn(tournament: Tournament, player: number): Tournament {
  const forfeited = (pairing: Pairing): Pairing => ({
    ...pairing,
    result: pairing.result ?? forfeitOf(pairing, player),
  });
  const rounds = tournament.rounds.map((round) => ({ ...round, boards: round.boards.map(forfeited) }));
  return { ...withPresence(tournament, player, true), rounds };
}

/** The games that the player has lost by forfeit are open again, from round `from` on. */
export function rejoined(tournament: Tournament, player: number, from: number): Tournament {
  const reopened = (pairing: Pairing): Pairing =>
    pairing.result === forfeitOf(pairing, player) ? { ...pairing, result: undefined } : pairing;
  const rounds = tournament.rounds.map((round, at) =>
    at < from ? round : { ...round, boards: round.boards.map(reopened) },
  );
  return { ...withPresence(tournament, player, false), rounds };
}
