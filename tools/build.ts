/** Bundles the program and its libraries into `dist/`, so that an install downloads nothing else. */
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isolatedDeclarationSync } from 'rolldown/experimental';
import { compileAssembly } from './lib/assembly.ts';
import { bundle } from './lib/bundle.ts';
import { QUICK_START } from './screen/quick-start.ts';

const SQLITE = 'node_modules/node-sqlite3-wasm/dist/node-sqlite3-wasm';
const API = 'src/api/index.ts';

/** The licences of bundled libraries ask to be shipped with their code. */
function licences(moduleIds: readonly string[]): string {
  const folders = new Set(moduleIds.flatMap((id) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
  const texts = [...folders].sort().map((folder) => {
    const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const { name, version, license = manifest.licenses?.[0].type } = manifest;
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), 'utf8') : ''}`;
  });
  return texts.join('\n\n');
}

rmSync('dist', { recursive: true, force: true });
await compileAssembly('dist');
const program = await bundle({ chess: 'bin/chess.ts' }, 'dist', QUICK_START);
await bundle({ worker: 'src/engine/worker/worker.ts' }, 'dist');
await bundle({ index: API }, 'dist', { output: { minify: true } });
// SQLite finds its WebAssembly beside its own file, so the two are shipped as they are.
copyFileSync(`${SQLITE}.js`, 'dist/node-sqlite3-wasm.cjs');
copyFileSync(`${SQLITE}.wasm`, 'dist/node-sqlite3-wasm.wasm');
writeFileSync('dist/index.d.ts', isolatedDeclarationSync(API, readFileSync(API, 'utf8')).code);
writeFileSync('dist/chess-coach.6', execFileSync(process.execPath, ['dist/chess.js', 'man']));
writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licences([...program, resolve(SQLITE)]));
chmodSync('dist/chess.js', 0o755);
