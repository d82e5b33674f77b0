import type { Look, Pen } from '../look.ts';
import { type Line, wrapped } from './line.ts';

/** One line of a view's text. What stands in `backticks` is something to type, or to click. */
export function marked(text: string, look: Look, pen: Pen = look.plain): Line {
  return text
    .replaceAll('\t', ' ')
    .split(/`([^`]+)`/)
    .map((part, index) =>
      index % 2 ? { text: part, pen: look.accent.bold, target: { kind: 'link', text: part } } : { text: part, pen },
    );
}

export function paragraphs(text: string, width: number, look: Look, pen?: Pen): Line[] {
  return text.split('\n').flatMap((line) => wrapped(marked(line, look, pen), width));
}

/** A numbered line such as "12... Nd5 13. Qxc4", in which a click on each move sends the next of `steps`. A score may lead it. */
export function steppedLine(text: string, steps: readonly string[], look: Look): Line {
  const commands = [...steps];
  return text.split(/([ \u00a0])/).map((word) => {
    if (/^[-+#]|^0\.0/.test(word)) return { text: word, pen: look.plain.bold };
    const command = /^[\d.\s]*$/.test(word) ? undefined : commands.shift();
    return command
      ? { text: word, pen: look.accent, target: { kind: 'command', command } }
      : { text: word.replace('\u00a0', ''), pen: look.quiet };
  });
}
