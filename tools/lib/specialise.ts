import type { Plugin } from 'rolldown';
import { type ESTree, parseSync, Visitor } from 'rolldown/utils';

const BOARD = 'SEARCH_BOARD';
/** Parameters that are worth a copy for each literal that they are given. */
const SELECTORS = ['us', 'role'];

interface Template {
  readonly parameters: readonly string[];
  /** Without its braces. */
  readonly body: string;
}

type Edit = readonly [start: number, end: number, text: string];

const parse = (code: string): ESTree.Program => parseSync('chunk.js', code).program;

const edited = (code: string, edits: readonly Edit[]): string =>
  edits
    .toSorted((a, b) => b[0] - a[0])
    .reduce((text, [start, end, put]) => text.slice(0, start) + put + text.slice(end), code);

/** The chunk's functions by name, and the board's methods by `.name`, with the board as their first parameter. */
function templatesOf(code: string): Map<string, Template> {
  const templates = new Map<string, Template>();
  const note = (name: string, { params, body }: ESTree.Function, isMethod: boolean): void => {
    if (!body || params.some(({ type }) => type !== 'Identifier')) return;
    const parameters = params.map(({ start, end }) => code.slice(start, end));
    const text = code.slice(body.start + 1, body.end - 1);
    templates.set(
      name,
      isMethod
        ? { parameters: ['board', ...parameters], body: text.replace(/\bthis\b/g, 'board') }
        : { parameters, body: text },
    );
  };
  const program = parse(code);
  for (const node of program.body) if (node.type === 'FunctionDeclaration' && node.id) note(node.id.name, node, false);
  new Visitor({
    ClassExpression({ id, body }) {
      for (const member of id?.name === 'Board' ? body.body : []) {
        if (member.type !== 'MethodDefinition' || member.static || member.key.type !== 'Identifier') continue;
        note(`.${member.key.name}`, member.value, true);
      }
    },
  }).visit(program);
  return templates;
}

class Specialiser {
  readonly copies = new Map<string, string>();

  constructor(private readonly templates: ReadonlyMap<string, Template>) {}

  /** Points each call that passes the board at a copy. `known` gives the names in `code` that stand for constants. */
  rewrite(code: string, known: ReadonlyMap<string, string>): string {
    const edits: Edit[] = [];
    const constantOf = (node: ESTree.Argument): string | undefined =>
      node.type === 'Literal' ? String(node.value) : node.type === 'Identifier' ? known.get(node.name) : undefined;
    new Visitor({
      VariableDeclarator({ id }) {
        if (id.type === 'Identifier' && id.name !== BOARD && known.has(id.name))
          throw new Error(`${id.name} is shadowed`);
      },
      CallExpression: ({ callee, arguments: given }) => {
        const isMethod = callee.type === 'MemberExpression';
        const [start, operands] = isMethod ? [callee.object.end, [callee.object, ...given]] : [callee.start, given];
        const name = code.slice(start, callee.end);
        const template = this.templates.get(name);
        const constants = operands.map((operand) => constantOf(operand as ESTree.Argument));
        if (!template || constants[0] !== BOARD) return;
        const fixed = template.parameters.map((parameter, at) =>
          at === 0 || SELECTORS.includes(parameter) ? constants[at] : undefined,
        );
        edits.push([callee.start, callee.end, this.copyOf(name, template, fixed)]);
        given.forEach((operand, at) => {
          if (fixed[at + Number(isMethod)]) edits.push([operand.start, given[at + 1]?.start ?? operand.end, '']);
        });
      },
    }).visit(parse(code));
    return edited(code, edits);
  }

  private copyOf(original: string, { parameters, body }: Template, fixed: readonly (string | undefined)[]): string {
    const name = [original.replace('.', '$'), ...fixed.slice(1)].join('$').replace(/\$*$/, () => '$');
    if (this.copies.has(name)) return name;
    this.copies.set(name, '');
    const known = new Map(parameters.flatMap((parameter, at) => (fixed[at] ? [[parameter, fixed[at]] as const] : [])));
    const head = `function ${name}(${parameters.filter((parameter) => !known.has(parameter)).join(', ')}) {`;
    const code = this.rewrite(`${head}${body}}`, new Map([...known, [BOARD, BOARD]]));
    const constants = [...known].map(([parameter, value]) => `const ${parameter} = ${value};`).join(' ');
    this.copies.set(name, `${head}${constants}${code.slice(head.length)}\n`);
    return name;
  }
}

/**
 * Gives each function that is called with `SEARCH_BOARD` a copy in which that board, and the side or role that it
 * is called for, are constants. V8 then knows where the board's arrays lie and drops most checks of their bounds.
 * A test shows that the search's node count is the same with and without it.
 */
export const specialise: Plugin = {
  name: 'specialise',
  renderChunk(code) {
    const specialiser = new Specialiser(templatesOf(code));
    return specialiser.rewrite(code, new Map([[BOARD, BOARD]])) + [...specialiser.copies.values()].join('');
  },
};
