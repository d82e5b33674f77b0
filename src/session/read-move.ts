import { LANGUAGES, letterIn } from '../chess/notation/letters.ts';
import { parseTypedMove } from '../chess/notation/typed-move.ts';
import { makeUciMove } from '../chess/notation/uci-move.ts';
import { type Move, promotionRole } from '../chess/rules/move.ts';
import { type Role, roleLetter, roleName } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { capitalised } from '../chess/text.ts';
import type { Answer, Effect } from './activity.ts';
import { refusal } from './effects.ts';

export type Reading = { readonly move: Move } | { readonly effect: Effect<never> };

export interface ReadingOptions {
  /** The game's positions, which sharpen a refusal. */
  readonly earlier?: readonly Position[];
  /** The command that the move is the argument of, such as `what if`. */
  readonly command?: string;
}

function promotionAnswer(move: Move, command: string | undefined): Answer {
  const role = promotionRole(move) as Role;
  return {
    label: capitalised(roleName(role)),
    aliases: LANGUAGES.map((language) => letterIn(language, roleLetter(role)).toLowerCase()),
    command: [command, makeUciMove(move)].filter(Boolean).join(' '),
  };
}

/** The move that was typed, or else its refusal or the question of what to promote to. */
export function readMove(position: Position, text: string, { earlier, command }: ReadingOptions = {}): Reading {
  const typed = parseTypedMove(position, text, earlier);
  if (typed.kind === 'move') return { move: typed.move };
  if (typed.kind === 'refused') return { effect: refusal(typed.message) };
  const choices = typed.moves.map((move) => promotionAnswer(move, command));
  return { effect: { type: 'ask', question: { text: 'Promote to which piece?', choices } } };
}
