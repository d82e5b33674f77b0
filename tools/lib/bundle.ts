import { build, type OutputOptions, type Plugin } from 'rolldown';

export interface BundleOptions {
  readonly external?: RegExp[];
  readonly plugins?: Plugin[];
  readonly define?: Record<string, string>;
  readonly output?: OutputOptions;
}

/** Ink imports React's developer tools only when `DEV` is set, and they are not installed. */
const INK_DEVTOOLS = /^\.\/devtools\.js$/;
/** ssh2 tries to load these compiled parts, and does without them. They are neither built nor shipped. */
const SSH2_NATIVE = /^cpu-features$|sshcrypto\.node$/;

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
    external: [INK_DEVTOOLS, SSH2_NATIVE, ...(options.external ?? [])],
    platform: 'node',
    plugins: options.plugins,
    transform: { target: 'node20', define: { 'process.env.NODE_ENV': '"production"', ...options.define } },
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
