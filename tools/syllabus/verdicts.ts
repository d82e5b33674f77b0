/** Whether the drills' referee says of a position what Stockfish says, in good play and in careless play. */

import { isPassed } from '../../src/activities/endgames/play.ts';
import { Referee } from '../../src/activities/endgames/referee.ts';
import { attackerOf, type Round } from '../../src/activities/endgames/round.ts';
import type { Services } from '../../src/app/services.ts';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { seededRandom } from '../../src/chess/random.ts';
import { Game } from '../../src/chess/rules/game.ts';
import { outcomeOf } from '../../src/chess/rules/outcome.ts';
import { clampedCp } from '../../src/chess/score.ts';
import type { Drill } from '../../src/syllabus/endgames.ts';
import { playOut, roundsOf } from './endgames.ts';
import type { Stockfish } from './stockfish.ts';

/** A short look, and longer ones for as long as Stockfish disagrees. */
const LOOKS = [10_000, 200_000, 3_000_000];
/** Stockfish's scale puts an even chance of winning at 100. */
const WON_CP = 150;
/** The games only have to supply positions, so their moves are chosen with less effort than in a drill. */
const PLAY_NODES = 30_000;
const CARELESS_GAMES = 3;
const CARELESSNESS = 0.3;

export class Verdicts {
  private readonly tally = { starts: 0, positions: 0, unwon: 0, unsure: 0 };

  constructor(
    private readonly services: Pick<Services, 'analyser' | 'choose'>,
    private readonly stockfish: Stockfish,
  ) {}

  async faults(drill: Drill): Promise<string[]> {
    const { signal } = new AbortController();
    const faults: string[] = [];
    for (const round of roundsOf(drill)) {
      this.tally.starts++;
      const player = new Referee(round, this.services, signal, PLAY_NODES);
      const plays = [await playOut(round, player)];
      if (!isPassed(plays[0])) faults.push(`the hints do not finish ${makeFen(round.start)}`);
      for (let seed = 0; seed < CARELESS_GAMES; seed++)
        plays.push(await playOut(round, player, seededRandom(seed), CARELESSNESS));
      const judged = plays.flatMap(({ game }) => game.positions.filter((_, ply) => ply % 2 === 1));
      const firsts = round.start.legalMoves().map((move) => round.start.play(move));
      const referee = new Referee(round, this.services, signal);
      for (const position of new Map([round.start, ...firsts, ...judged].map((each) => [each.key, each])).values()) {
        faults.push(...(await this.compare(round, referee, Game.from(position))));
      }
    }
    return faults;
  }

  summary(): string {
    const { starts, positions, unwon, unsure } = this.tally;
    return `${starts} starts played out, and verdicts on ${positions} positions (${unwon} not won, ${unsure} left open)`;
  }

  private async compare(round: Round, referee: Referee, game: Game): Promise<string[]> {
    if (outcomeOf(game)) return [];
    this.tally.positions++;
    const holds = await referee.holds(game);
    if (holds === undefined) {
      this.tally.unsure++;
      return [];
    }
    const wins = holds === (round.goal === 'win');
    this.tally.unwon += Number(!wins);
    const sign = game.position.turn === attackerOf(round) ? 1 : -1;
    let cp = 0;
    for (const nodes of LOOKS) {
      cp = sign * clampedCp((await this.stockfish.best(game, game.position.legalMoves(), nodes)).score);
      if (cp >= WON_CP === wins) return [];
    }
    return [`${makeFen(game.position)} is called ${wins ? 'won' : 'not won'}, and Stockfish has ${cp}`];
  }
}
