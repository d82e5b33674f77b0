/** A position and perhaps a move, as a script or a command line gives them. Bad ones throw an `InputError`. */
import { InputError } from '../chess/errors.ts';
import { parseFen } from '../chess/notation/fen.ts';
import { inLetters, type Language } from '../chess/notation/letters.ts';
import { makeSan } from '../chess/notation/san.ts';
import { typedInEnglish } from '../chess/notation/typed-letters.ts';
import { parseTypedMove } from '../chess/notation/typed-move.ts';
import { Game } from '../chess/rules/game.ts';
import type { Move } from '../chess/rules/move.ts';
import { listInWords } from '../chess/text.ts';

export const ASKS = ['hint', 'threat', 'plan', 'eval'] as const;
export type Ask = (typeof ASKS)[number];

export interface Question {
  readonly game: Game;
  readonly move?: Move;
  /** In place of a move. */
  readonly ask?: Ask;
}

export function parseQuestion(fen: string, typed?: string, letters: Language = 'en'): Question {
  const position = parseFen(fen);
  if (position.legalMoves().length === 0) {
    throw new InputError(
      `there is no move to explain: the position is ${position.isCheck() ? 'checkmate' : 'stalemate'}`,
    );
  }
  const game = Game.from(position);
  if (typed === undefined) return { game };
  const read = parseTypedMove(position, typedInEnglish(typed.trim(), letters, position));
  if (read.kind === 'move') return { game, move: read.move };
  if (read.kind === 'refused') throw new InputError(inLetters(read.message, letters));
  const choices = read.moves.map((move) => inLetters(makeSan(position, move), letters));
  throw new InputError(`the move does not say what the pawn becomes: ${listInWords(choices, 'or')}`);
}

function parseJson(line: string): { fen?: unknown; move?: unknown; ask?: unknown } | null {
  try {
    return JSON.parse(line.trim());
  } catch {
    throw new InputError('this is not JSON; each line is like {"fen": "...", "move": "Nf3"}');
  }
}

export function parseAsk(text: unknown): Ask {
  const ask = ASKS.find((known) => typeof text === 'string' && known === text.toLowerCase());
  if (!ask) throw new InputError(`"ask" is one of ${listInWords(ASKS, 'or')}`);
  return ask;
}

/** Reads `{"fen", "move"?}` or `{"fen", "ask"}`. Other fields are ignored. */
export function parseQuestionLine(line: string, letters?: Language): Question {
  const { fen, move, ask } = parseJson(line) ?? {};
  if (typeof fen !== 'string') throw new InputError('"fen" is missing, or is not a string');
  const [hasMove, hasAsk] = [move, ask].map((field) => field !== undefined && field !== null);
  if (hasMove && hasAsk) throw new InputError('a line has "move" or "ask", not both');
  if (!hasMove) return { ...parseQuestion(fen), ...(hasAsk && { ask: parseAsk(ask) }) };
  if (typeof move !== 'string') throw new InputError('"move" is not a string');
  return parseQuestion(fen, move, letters);
}
