/** Compiles the miner's scout, which is AssemblyScript like the rules that it uses. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { COMMON, compile } from '../lib/assembly.ts';

mkdirSync('.cache', { recursive: true });
writeFileSync('.cache/scout.wasm', await compile(`tools/puzzles/assembly/scout.ts ${COMMON}`));
