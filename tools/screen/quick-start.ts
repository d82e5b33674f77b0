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

/** ssh2 knows one of its classes by its name. */
const CLASS_NAMES = { class: true, function: false };

export const QUICK_START: BundleOptions = {
  plugins: [requiredBuiltins],
  // Yoga would load Node's whole HTTP client to read its own inline WebAssembly. `globalThis.fetch` still works.
  define: { fetch: 'undefined' },
  output: {
    // Each file costs Node's loader a millisecond or two. A group takes in all that its modules import outright.
    codeSplitting: {
      groups: [
        { name: 'cli', test: /src.cli.(arguments|reference.help|table|version)\.ts$/, priority: 2 },
        { name: 'play', test: /(commands.play|setup.open)\.ts$/, priority: 1 },
        { name: 'screen', test: /screen.run-screen\.ts$/ },
      ],
    },
    minify: {
      compress: { keepNames: CLASS_NAMES },
      mangle: { keepNames: CLASS_NAMES },
      codegen: { removeWhitespace: true, asciiOnly: true },
    },
  },
};
