/**
 * A puzzle's board and moves as text, in SAN: `FEN | the opponent's move and the solution | the follow-up`. A defence
 * goes on with `| the threat | the move that fails`.
 */
import { makeFen, parseFen } from '../../chess/notation/fen.ts';
import { makeSanLine, parseSanLine } from '../../chess/notation/san.ts';
import { Game } from '../../chess/rules/game.ts';
import type { Tactics } from './puzzle.ts';

export function makeTactics({ game, solution, followUp, danger }: Tactics): string {
  const { start, position } = game;
  const sans = makeSanLine(start, [...game.moves, ...solution, ...followUp]);
  const lines = [sans.splice(0, 1 + solution.length), sans];
  if (danger)
    lines.push(makeSanLine(position.pass() ?? position, danger.threat), makeSanLine(position, danger.failure));
  return [makeFen(start), ...lines.map((line) => line.join(' '))].join(' | ').replace(/ \| $/, '');
}

/** Throws on a position or move that is not legal. */
export function parseTactics(text: string): Tactics {
  const [fen, asked, followUp = '', threat, failure] = text.split(' | ');
  const start = parseFen(fen);
  const [slip, ...rest] = parseSanLine(start, `${asked} ${followUp}`);
  const solution = rest.splice(0, asked.split(' ').length - 1);
  const game = Game.from(start, [slip]);
  if (failure === undefined) return { game, solution, followUp: rest };
  const { position } = game;
  const danger = {
    threat: parseSanLine(position.pass() ?? position, threat),
    failure: parseSanLine(position, failure),
  };
  return { game, solution, followUp: rest, danger };
}
