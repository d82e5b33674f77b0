/**
 * Imports files of awkward shapes with the built program under a 512 MB heap: `npm run tool -- tools/pgn/limits.ts`.
 * Each shape is tried at a tenth of its limit, at the limit, and at fifty times that, where it must be refused.
 */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LIMITS } from '../../src/chess/pgn/limits.ts';
import { usageOf } from '../library/usage.ts';
import { SHAPES } from './shapes.ts';

const SCALES = [0.1, 1, 50];
const folder = mkdtempSync(join(tmpdir(), 'chess-coach-limits-'));

try {
  for (const [name, shape] of SHAPES) {
    const cells = SCALES.map((scale) => {
      const file = join(folder, 'game.pgn');
      writeFileSync(file, shape(Math.round(LIMITS[name] * scale)));
      const expected = scale > 1 ? 1 : 0;
      const { cpu, megabytes } = usageOf(join(folder, `${name}-${scale}`), ['games', 'import', file], expected);
      return `x${scale}: ${cpu.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`.padEnd(24);
    });
    console.log(name.padEnd(16) + cells.join(''));
  }
} finally {
  rmSync(folder, { recursive: true });
}
