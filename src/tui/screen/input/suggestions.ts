import type { View } from '../../../app/view.ts';
import { completionsOf } from '../../../chess/notation/completions.ts';
import type { Move } from '../../../chess/rules/move.ts';
import { type Prompt, textOf, withText } from './prompt.ts';

/** What the typed line could become. */
export interface Suggestion {
  readonly label: string;
  readonly line: string;
  readonly move?: Move;
}

function moveSuggestions({ board, commands, letters }: View, text: string): Suggestion[] {
  const command = commands.find(
    ({ name, argument }) => argument?.includes('MOVE') && text.toLowerCase().startsWith(`${name} `),
  );
  if (!board || board.edited || board.hides === 'pieces' || !(command || board.isMovable)) return [];
  const lead = command ? `${command.name} ` : '';
  const completions = completionsOf(board.position, text.slice(lead.length), letters);
  return completions.map(({ move, san }) => ({ label: san, line: lead + san, move }));
}

function commandSuggestions({ commands }: View, text: string): Suggestion[] {
  return commands
    .filter(({ name }) => name.startsWith(text.toLowerCase()))
    .map(({ name, argument }) => ({ label: name, line: argument && !argument.startsWith('[') ? `${name} ` : name }));
}

/** Moves first. Beside a question, its answers are all there is to suggest. */
export function suggestionsFor(view: View, prompt: Prompt): Suggestion[] {
  const text = (prompt.stem ?? textOf(prompt)).trimStart();
  if (text === '' || view.question) return [];
  const moves = moveSuggestions(view, text);
  return moves.length > 0 && text !== text.toLowerCase() ? moves : [...moves, ...commandSuggestions(view, text)];
}

/** The line becomes the next suggestion for what was typed, or the one before. */
export function completed(view: View, prompt: Prompt, step: 1 | -1): Prompt {
  const lines = suggestionsFor(view, prompt).map(({ line }) => line);
  if (lines.length === 0) return prompt;
  const index = prompt.stem === undefined ? Math.min(0, step) : lines.indexOf(textOf(prompt)) + step;
  return { ...withText(prompt, lines.at(index % lines.length) ?? ''), stem: prompt.stem ?? textOf(prompt) };
}
