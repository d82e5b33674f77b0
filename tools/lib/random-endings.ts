import { pick, seededRandom } from '../../src/chess/random.ts';
import type { Position } from '../../src/chess/rules/position.ts';
import { SQUARES, squareName } from '../../src/chess/rules/square.ts';
import { parseDiagram } from '../../src/syllabus/diagram.ts';

/** Legal positions from a diagram in which each `?` is any square. */
export function randomEndings(pattern: string, count: number, seed = count): Position[] {
  const random = seededRandom(seed);
  const positions: Position[] = [];
  while (positions.length < count) {
    const diagram = pattern.replaceAll('?', () => squareName(pick(random, SQUARES)));
    try {
      positions.push(parseDiagram(`${diagram} / ${pick(random, ['w', 'b'])}`));
    } catch {
      // Not a position: draw again.
    }
  }
  return positions;
}
