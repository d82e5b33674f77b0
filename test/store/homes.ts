import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startPosition } from '../../src/chess/notation/fen.ts';
import { makeSanLine, parseSan } from '../../src/chess/notation/san.ts';
import { pick, type Random } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { cardIdOf } from '../../src/records/learning.ts';
import { openStore } from '../../src/store/open.ts';
import { gameOf } from '../support/games.ts';
import { tempFolder } from '../support/program.ts';

/** The lines that show a move as played, and a drill as solved. */
export const PLAYED = /^(White|Black) plays /;
export const SOLVED = /^Right/;
/** Solves each of the drills of `addDrills`. */
export const ANSWER = 'Ra8';

/** A home whose coach is silent, so that a game between two people searches nothing. */
export function quietHome() {
  const home = tempFolder();
  writeFileSync(join(home, 'settings.json'), '{"version":1,"tips":false,"comments":false,"bar":false}');
  return home;
}

/** Random moves, in SAN, of a game that does not end. */
export function endlessMoves(random: Random, plies: number) {
  let game = Game.from(startPosition());
  while (game.moves.length < plies) {
    const next = game.play(pick(random, game.position.legalMoves()));
    game = outcomeOf(next) ? game.upTo(game.moves.length - 3) : next;
  }
  return makeSanLine(game.start, game.moves);
}

/** Up to 168 mates in one, which take the coach no time. Returns their ids, in the order that they are asked. */
export function addDrills(home: string, count: number) {
  const { cards } = openStore(home);
  return Array.from({ length: count }, (_, due) => {
    const ranks = Array.from({ length: 6 }, () => [...'11111111']);
    ranks[due % 6][0] = 'R';
    ranks[2 + (Math.floor(due / 6) % 4)][1 + Math.floor(due / 24)] = 'K';
    const rows = ranks.map((rank) => rank.join('').replace(/1+/g, (empty) => String(empty.length)));
    const game = gameOf('', `6k1/5ppp/${rows.join('/')} w - - 0 1`);
    const content = { gameId: 'gone', source: 'A - B', game, played: parseSan(game.position, 'Ra7') };
    cards.add({ id: cardIdOf(content), due, content });
    return cardIdOf(content);
  });
}

export async function solvedIn(home: string) {
  return (await openStore(home).cards.schedules()).filter(({ memory }) => memory).map(({ id }) => id);
}

/** The moves of every game in the library, each of which must open. */
export async function playedIn(home: string) {
  const { games } = openStore(home);
  return (await games.list('played')).map(({ id }) => {
    const { game } = games.resume(id);
    return makeSanLine(game.start, game.moves);
  });
}
