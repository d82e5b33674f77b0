/** The mock Lichess, with an opponent who takes every offer and moves at random: `npm run mock:lichess -- [PORT]`. */
import { makeUci, opposite } from 'chessops/util';
import { pick } from '../../src/chess/random.ts';
import { type MockGame, OPPONENT } from './games.ts';
import { MockLichess, TOKEN } from './mock.ts';

/** In milliseconds. */
const PACE = 1000;

function play(game: MockGame): void {
  const { position, color } = game;
  if (game.timeOf(position.turn) === 0) game.end('outoftime', opposite(position.turn));
  else if (game.drawOffer === color) game.answerDraw(opposite(color), true);
  else if (position.turn !== color) {
    const moves = [...position.allDests()].flatMap(([from, squares]) => [...squares].map((to) => ({ from, to })));
    const uci = makeUci(pick(Math.random, moves));
    // A pawn that reaches the last rank must say what it becomes.
    if (game.play(position.turn, uci)) game.play(position.turn, `${uci}q`);
  }
}

const mock = await new MockLichess().listen(Number(process.argv[2] ?? 0));
mock.challenge({ clock: { limit: 300, increment: 3 } });
setInterval(() => {
  for (const game of mock.games.values()) if (game.isOn) play(game);
  if (mock.seeks.size > 0) mock.takeSeek();
  for (const challenge of mock.challenges.values()) if (!challenge.isIncoming) mock.settle(challenge, 'accepted');
  for (const breach of mock.breaches.splice(0)) console.error(`against the specification: ${breach}`);
}, PACE);
console.log(`In another terminal:

  export CHESS_COACH_LICHESS_URL=${mock.url} CHESS_COACH_HOME=$(mktemp -d)
  echo ${TOKEN} | node dist/chess.js online login
  node dist/chess.js online

Then accept, seek 10+5, or challenge ${OPPONENT.name} 5+3.`);
