import type { Plugin } from 'rolldown';

/**
 * Answers `name !== null` for a top-level `let name = null` that the chunk never assigns to. The worker has no
 * coach in it, so this spares its evaluation from asking, at each term, whether one is listening.
 */
export const neverSet: Plugin = {
  name: 'never-set',
  renderChunk: (code) =>
    [...code.matchAll(/^let (\w+) = null;$/gm)]
      .filter(([, name]) => code.match(new RegExp(`\\b${name} (\\?\\?|\\|\\|)?= `, 'g'))?.length === 1)
      .reduce((text, [, name]) => text.replace(new RegExp(`(?<![.\\w$])${name} !== null`, 'g'), 'false'), code),
};
