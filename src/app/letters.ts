/**
 * The player's own piece letters. Activities read and write English ones alone: a line is translated on its way in,
 * and views and words on their way out.
 */

import { inLetters, type Language, parseLanguage } from '../chess/notation/letters.ts';
import { typedInEnglish } from '../chess/notation/typed-letters.ts';
import type { Settings } from '../records/settings.ts';
import { findCommand } from './commands.ts';
import type { Block, Choice, Field, Message, MoveLine, View } from './view.ts';

export const lettersOf = ({ letters }: Settings): Language => parseLanguage(letters) ?? 'en';

/** Only a move is translated: one alone beside a board, or the argument of a command such as `what if`. */
export function lineInEnglish(text: string, { board, commands }: View, language: Language): string {
  if (language === 'en' || !board || board.edited) return text;
  const move = (typed: string): string =>
    typedInEnglish(typed, language, board.waiting === undefined ? board.position : undefined);
  const found = findCommand(commands, text);
  if (!found) return move(text);
  if (found.command.argument !== 'MOVE' || !found.argument) return text;
  // Only the first move of a line is played in the position on the board.
  const [first, ...rest] = found.argument.replaceAll(',', ' ').split(/\s+(?=\S{2})/);
  return [found.command.name, move(first), ...rest.map((later) => typedInEnglish(later, language))].join(' ');
}

function messageIn<M extends Message>(message: M, language: Language): M {
  const heading = message.heading && inLetters(message.heading, language);
  return { ...message, heading, text: message.isVerbatim ? message.text : inLetters(message.text, language) };
}

export function blockIn(block: Block, language: Language): Block {
  if (language === 'en') return block;
  const own = (text: string): string => inLetters(text, language);
  if (block.kind === 'text') return messageIn(block, language);
  if (block.kind === 'chart') return { ...block, heading: own(block.heading), summary: own(block.summary) };
  if (block.kind !== 'table') return { ...block, heading: own(block.heading) };
  if (block.isVerbatim) return block;
  return { ...block, heading: block.heading && own(block.heading), rows: block.rows.map((row) => row.map(own)) };
}

export function viewIn(view: View, language: Language): View {
  if (language === 'en') return view;
  const own = (text: string): string => inLetters(text, language);
  const choice = (one: Choice): Choice => ({ ...one, label: own(one.label), detail: one.detail && own(one.detail) });
  const row = (one: Choice | Field): Choice | Field => ('command' in one ? choice(one) : one);
  const line = (moves: MoveLine): MoveLine => ({
    ...moves,
    entries: moves.entries.map((entry) => ({ ...entry, san: own(entry.san), variations: entry.variations?.map(line) })),
  });
  const { title, moves, panel, menu, question, notice } = view;
  return {
    ...view,
    letters: language,
    title: own(title),
    moves: moves && { ...line(moves), tag: moves.tag && own(moves.tag) },
    panel: panel && {
      title: own(panel.title),
      tag: panel.tag && own(panel.tag),
      blocks: panel.blocks.map((block) => blockIn(block, language)),
    },
    menu: menu && { ...menu, heading: menu.heading && own(menu.heading), rows: menu.rows.map(row) },
    question: question && { ...question, text: own(question.text) },
    notice: notice && messageIn(notice, language),
  };
}
