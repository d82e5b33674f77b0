import type { Answer, Effect } from '../app/activity.ts';
import { refusal } from '../app/effects.ts';
import { LANGUAGES, letterIn } from '../chess/notation/letters.ts';
import { makeSan, makeSanLine } from '../chess/notation/san.ts';
import { parseTypedMove } from '../chess/notation/typed-move.ts';
import { makeUciMove } from '../chess/notation/uci-move.ts';
import { type Move, promotionRole } from '../chess/rules/move.ts';
import { type Role, roleLetter, roleName } from '../chess/rules/piece.ts';
import type { Position } from '../chess/rules/position.ts';
import { capitalised } from '../chess/text.ts';

export type Reading = { readonly move: Move } | { readonly effect: Effect<never> };

export interface ReadingOptions {
  /** The game's positions, which sharpen a refusal. */
  readonly earlier?: readonly Position[];
  /** The command that the move is the argument of, such as `what if`. */
  readonly command?: string;
  /** The most half-moves that a line may have. */
  readonly most?: number;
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

/** Each move of a line is searched, so a longer one would keep the player waiting. */
const LONGEST_LINE = 12;

/** A move, which may be several words, or else several moves with or without their numbers: `1. e4 e5, 2.Nf3`. */
export function readMoves(
  start: Position,
  text: string,
  { earlier = [start], command, most = LONGEST_LINE }: ReadingOptions = {},
): { readonly moves: readonly Move[] } | { readonly effect: Effect<never> } {
  const whole = readMove(start, text, { earlier, command });
  if ('move' in whole) return { moves: [whole.move] };
  const words = text.split(/[\s,;]+/).filter((word) => !/^(\d*[.…]*|and|then)$/i.test(word));
  if (words.length < 2 || !/\d|^[o0]-[o0]/i.test(words[0])) return whole;
  if (words.length > most) return { effect: refusal(`Try a line of ${most} half-moves at most.`) };
  const [moves, positions] = [[] as Move[], [...earlier]];
  for (const word of words) {
    const position = positions[positions.length - 1];
    const typed = parseTypedMove(position, word, positions);
    const place = moves.length > 0 ? `After ${makeSanLine(start, moves).join(' ')}: ` : '';
    if (typed.kind === 'refused') return { effect: refusal(place + typed.message) };
    if (typed.kind === 'promotion')
      return { effect: refusal(`${place}Say what the pawn becomes, as in ${makeSan(position, typed.moves[0])}.`) };
    moves.push(typed.move);
    positions.push(position.play(typed.move));
  }
  return { moves };
}
