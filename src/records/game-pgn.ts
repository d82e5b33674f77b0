/** Kept games as PGN. */

import { InputError } from '../chess/errors.ts';
import { clockCommand } from '../chess/pgn/commands.ts';
import { parsePgn } from '../chess/pgn/read.ts';
import { makePgn } from '../chess/pgn/write.ts';
import { withTags } from '../chess/tree/edit.ts';
import type { GameTree } from '../chess/tree/tree.ts';
import type { KeptGame, PlayedGame } from './games.ts';
import { tagsOf, treeOfPlayed } from './played-game.ts';

function playedTree(played: PlayedGame): GameTree {
  const pgn = withTags(treeOfPlayed(played), tagsOf(played));
  const times = played.clocks?.history ?? [];
  const untimed = pgn.moves.length - times.length;
  const moves = pgn.moves.map((move, ply) =>
    ply < untimed ? move : { ...move, comments: [clockCommand(times[ply - untimed])] },
  );
  return { ...pgn, moves };
}

export function pgnTreeOf(kept: KeptGame): GameTree {
  if (kept.kind === 'played') return playedTree(kept);
  const [entry] = parsePgn(kept.pgn, { letters: 'en' });
  if (entry?.kind !== 'game') throw new InputError(`Game ${kept.id} can't be read: ${entry?.cause ?? 'it is empty'}`);
  return entry.game;
}

/** In export format, ending in a blank line. */
export function pgnTextOf(kept: KeptGame): string {
  return kept.kind === 'played' ? makePgn(playedTree(kept)) : kept.pgn;
}
