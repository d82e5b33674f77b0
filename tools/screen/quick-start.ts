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

export const QUICK_START: BundleOptions = {
  plugins: [requiredBuiltins],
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
