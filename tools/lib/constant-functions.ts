import type { Plugin } from 'rolldown';

/**
 * A function declaration can be assigned to, so V8 checks its binding at every call, inlined or not. This moves a
 * chunk's top-level functions to its start as constants, which means the same and needs no check.
 */
export const constantFunctions: Plugin = {
  name: 'constant-functions',
  renderChunk(code) {
    const functions: string[] = [];
    const rest: string[] = [];
    let from = 0;
    for (const node of this.parse(code).body) {
      if (node.type !== 'FunctionDeclaration' || !node.id) continue;
      const { name, end } = node.id;
      const keywords = code.slice(node.start, node.id.start);
      functions.push(`const ${name} = ${keywords}${code.slice(end, node.end)};\n`);
      rest.push(code.slice(from, node.start));
      from = node.end;
    }
    return [...functions, ...rest, code.slice(from)].join('');
  },
};
