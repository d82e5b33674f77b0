import { build, type OutputOptions, type Plugin } from 'rolldown';

export interface BundleOptions {
  readonly external?: RegExp[];
  readonly plugins?: readonly Plugin[];
  readonly output?: OutputOptions;
}

/** Ink imports React's developer tools only when `DEV` is set, and they are not installed. */
const withoutDevtools: Plugin = {
  name: 'without-devtools',
  resolveId: (id, importer) => (id === './devtools.js' && importer?.includes('ink') ? '\0devtools' : null),
  load: (id) => (id === '\0devtools' ? 'export {};' : null),
};

/** Loading `conf` would otherwise hook a list of signals and die of them, even of SIGXFSZ, which Node ignores. */
const withoutExitHooks: Plugin = {
  name: 'without-exit-hooks',
  resolveId: (id) => (id === 'when-exit' ? '\0when-exit' : null),
  load: (id) => (id === '\0when-exit' ? 'export default () => {};' : null),
};

/**
 * Bundles the entry points into `dir`, and returns the ids of the modules that went in. `dir` must lie inside the
 * project, since a bundle finds the worker and the WebAssembly through `package.json`.
 */
export async function bundle(
  input: Record<string, string>,
  dir: string,
  options: BundleOptions = {},
): Promise<string[]> {
  const { output } = await build({
    input,
    external: options.external,
    platform: 'node',
    plugins: [withoutDevtools, withoutExitHooks, ...(options.plugins ?? [])],
    transform: { target: 'node20', define: { 'process.env.NODE_ENV': '"production"' } },
    optimization: { inlineConst: true },
    output: {
      dir,
      format: 'esm',
      chunkFileNames: '[name]-[hash].js',
      ...options.output,
    },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}
