/** Compiles the `assembly` folders, which are AssemblyScript, to WebAssembly. */
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import * as features from '../../src/engine/eval/features.ts';

const FOLDERS = ['src/chess/assembly', 'src/engine/assembly'];
const SLOTS_FILE = 'src/engine/assembly/eval/slots.ts';
const CACHE = '.cache/wasm';

/** Nothing is allocated and nothing can fail, so there is no runtime. */
export const COMMON = '--runtime stub --noAssert --use abort= --enable simd --memoryBase 1024 --zeroFilledMemory';
/** The memory's limits are those of `src/engine/search/core.ts`. */
const SHARED = '--enable threads --importMemory --sharedMemory --initialMemory 16 --maximumMemory 32768';
const MODULES: Record<string, string> = {
  rules: `src/chess/assembly/exports.ts ${COMMON}`,
  trace: `src/engine/assembly/trace-exports.ts ${COMMON} --use IS_TRACING=1`,
  search: `src/engine/assembly/search-exports.ts ${COMMON} --use IS_TRACING=0 ${SHARED}`,
};

/** Node 20 inlines nothing in WebAssembly, so functions of up to this many nodes are inlined here. */
const INLINED_SIZE = 500;

/** The terms need each feature's slot as a constant. */
function writeSlots(): void {
  const slots = Object.entries({ ...features, SLOTS: features.FEATURE_OF_SLOT.length });
  const lines = slots.flatMap(([name, slot]) => (typeof slot === 'number' ? `export const ${name} = ${slot};\n` : []));
  writeFileSync(SLOTS_FILE, `// Written by the build, from eval/features.ts.\n${lines.join('')}`);
}

/** Of all that a module is made from. The rules need nothing of the engine. */
function sourceHash(name: string): string {
  const sources = FOLDERS.slice(0, name === 'rules' ? 1 : 2)
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.ts'));
  const hash = createHash('sha256');
  for (const file of [...sources.sort(), 'tools/lib/assembly.ts', 'node_modules/assemblyscript/package.json']) {
    hash.update(readFileSync(file));
  }
  return hash.digest('hex').slice(0, 16);
}

export async function compile(command: string): Promise<Uint8Array> {
  // The optimiser is itself WebAssembly, and V8 would spend longer on optimising it than that saves.
  setFlagsFromString('--liftoff-only');
  const [asc, { default: binaryen }] = await Promise.all([
    import('assemblyscript/asc'),
    import('assemblyscript/binaryen'),
  ]);
  let plain: Uint8Array = new Uint8Array();
  const { error, stderr } = await asc.main([...command.split(' '), '--debug', '--outFile', 'plain.wasm'], {
    writeFile: (_, contents) => {
      plain = contents as Uint8Array;
    },
  });
  if (error || stderr.toString()) throw new Error(`${command.split(' ')[0]} does not compile\n${stderr}`);

  const module = binaryen.readBinary(plain);
  const { Features } = binaryen;
  module.setFeatures(
    Features.MutableGlobals |
      Features.SignExt |
      Features.NontrappingFPToInt |
      Features.BulkMemory |
      Features.BulkMemoryOpt |
      Features.SIMD128 |
      Features.Atomics,
  );
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setLowMemoryUnused(true);
  binaryen.setZeroFilledMemory(true);
  // Names are kept for the profiler.
  binaryen.setDebugInfo(true);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  binaryen.setFlexibleInlineMaxSize(INLINED_SIZE);
  binaryen.setOneCallerInlineMaxSize(500);
  module.optimize();
  module.optimize();
  return module.emitBinary();
}

/** Compiling takes some seconds, so the result is kept until a source changes. */
export async function compileAssembly(dir: string, names = Object.keys(MODULES)): Promise<void> {
  writeSlots();
  for (const folder of [CACHE, dir]) mkdirSync(folder, { recursive: true });
  for (const name of names) {
    const cached = join(CACHE, `${name}-${sourceHash(name)}.wasm`);
    if (!existsSync(cached)) writeFileSync(cached, await compile(MODULES[name]));
    copyFileSync(cached, join(dir, `${name}.wasm`));
  }
}
