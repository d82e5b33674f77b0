/** How the program is bundled so that its first frame comes soon. `npm run bench:screen` measures it. */
import type { Plugin } from 'rolldown';
import type { BundleOptions } from '../lib/bundle.ts';

const BUILTIN = '\0builtin:';

/** Importing a module of Node's reads each of its exports, which loads much that `require` leaves for later. */
const requiredBuiltins: Plugin = {
  name: 'required-builtins',
  resolveId: (id, _importer, { kind }) =>
    /^node:(?!module$)/.test(id) && kind === 'import-statement' ? BUILTIN + id : null,
  load: (id) => (id.startsWith(BUILTIN) ? `module.exports = require('${id.slice(BUILTIN.length)}');` : null),
};

/** Work that libraries do as they load, and that the program never needs. A pattern that is gone costs only time. */
const SHORTCUTS: readonly (readonly [file: RegExp, code: string, replacement: string])[] = [
  // Half of meow is for tidying a package.json, and it is given none.
  [/meow.build.dependencies/, '= requireNormalize();', '= () => {};'],
  // Loads all of Node's HTTP client to find out that its WebAssembly is not to be fetched.
  [/yoga-wasm/, 'typeof fetch', '"undefined"'],
  [/yoga-wasm/, 'typeof WebAssembly.instantiateStreaming', '"undefined"'],
];

const withShortcuts: Plugin = {
  name: 'with-shortcuts',
  transform(source, id) {
    const edits = SHORTCUTS.filter(([file]) => file.test(id));
    return edits.length > 0 ? edits.reduce((code, [, from, to]) => code.replaceAll(from, to), source) : null;
  },
};

export const QUICK_START: BundleOptions = {
  plugins: [requiredBuiltins, withShortcuts],
  output: {
    // Each file costs Node's loader a millisecond or two. A group takes in all that its modules import outright.
    codeSplitting: {
      groups: [
        { name: 'cli', test: /src.cli.(arguments|reference.help|table|version)\.ts$/, priority: 1 },
        { name: 'first-frame', test: /(commands.play|setup.setup|screen.run-screen)\.ts$/ },
      ],
    },
    minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
  },
};
