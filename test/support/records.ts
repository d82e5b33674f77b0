import { parsePgn } from '../../src/chess/pgn/read.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import type { Explanation } from '../../src/coach/explanation.ts';
import { judge, lossOf } from '../../src/coach/judge.ts';
import type { Kind } from '../../src/coach/kinds.ts';
import type { Review } from '../../src/coach/review/review.ts';
import type { PlayedGame } from '../../src/records/games.ts';
import { Importer } from '../../src/records/importer.ts';
import type { Store } from '../../src/records/store.ts';
import { gameOf } from './games.ts';

/** The player as White against Club. */
export function playedGame(moves: string, details: Partial<PlayedGame> = {}): PlayedGame {
  return {
    kind: 'played',
    id: '240309-test1',
    addedAt: new Date(2024, 2, 9, 12).getTime(),
    game: gameOf(moves),
    givenPlies: 0,
    players: [{ kind: 'human' }, { kind: 'computer', level: 'club' }],
    seed: 7,
    hints: 0,
    takeBacks: 0,
    tags: {},
    ...details,
  };
}

export function pgnText(tags: Record<string, string>, movetext: string) {
  const lines = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]`);
  return `${lines.join('\n')}\n\n${movetext}\n\n`;
}

/** Returns the games' ids. */
export async function importText(store: Store, text: string, date = new Date(2024, 5, 1)) {
  const importer = await Importer.open(store, date);
  return parsePgn(text).map((entry) => importer.add(entry) as string);
}

/** A review from White's centipawns before the first move and after each. Errors get the motif given for their ply. */
export function reviewFromScores(game: Game, scores: number[], kinds: Record<number, Kind> = {}): Review {
  const moves = game.moves.map((move, ply): Explanation => {
    const position = game.positions[ply];
    const [before, score] = [scores[ply], scores[ply + 1]].map((cp) => ({ cp: position.turn === 0 ? cp : 0 - cp }));
    const loss = lossOf(before, score);
    const better = loss === 0 ? move : (position.legalMoves().find((other) => other !== move) ?? move);
    const about = loss === 0 ? 'move' : 'reply';
    return {
      position,
      move,
      verdict: loss === 0 ? 'best' : judge(before, score),
      score,
      loss,
      line: game.moves.slice(ply, ply + 2),
      best: { moves: [better], score: before },
      reasons: kinds[ply] ? [{ kind: kinds[ply], about, text: `Reason ${ply}.`, squares: [0], line: [move] }] : [],
      text: `Comment ${ply}.`,
      squares: [0, 63],
    };
  });
  return { game, moves };
}
