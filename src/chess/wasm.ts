import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** One of the modules that the build compiles from the `assembly` folders. */
export function loadWasm(name: 'rules' | 'trace' | 'search'): WebAssembly.Module {
  return new WebAssembly.Module(readFileSync(createRequire(import.meta.url).resolve(`#wasm/${name}`)));
}
