/** A game's result: the standard's four, and the forfeits that arbiters write. */
import { quoted } from './fault.ts';
import type { RawGame, Token } from './raw-game.ts';
import { parseResult, readWord, standardResult } from './words.ts';

/** The words of the main line that are moves. */
function mainMoves(tokens: readonly Token[]): Token[] {
  let depth = 0;
  return tokens.filter(({ isComment, text }) => {
    if (!isComment) depth += Number(text === '(') - Number(text === ')');
    return !isComment && depth === 0 && text !== ')' && readWord(text)?.move !== '';
  });
}

/**
 * `0-0` is also castling, and `+/-` also a mark. As the last word, each is the result if the tag says the same or no
 * move comes before it; so is a `0-0` that stands where the next move number would.
 */
export function findForfeit(raw: RawGame): void {
  if (raw.result) return;
  const at = raw.tokens.findLastIndex(({ isComment }) => !isComment);
  const last = raw.tokens[at];
  const result = last && parseResult(last.text);
  if (!result) return;
  const moves = mainMoves(raw.tokens.slice(0, at));
  const isAlone = moves.length === 0 && !raw.tags.has('FEN');
  const isAfterPair = moves.at(-2)?.number !== undefined && moves.at(-1)?.number === undefined;
  const isTagged = result === parseResult(raw.tags.get('Result')?.trim() ?? '');
  if (!isAlone && (last.number !== undefined || !(isTagged || (result === '0-0' && isAfterPair)))) return;
  raw.tokens.splice(at, 1);
  raw.result = result;
}

export interface Settled {
  readonly result: string;
  /** A score such as `1/2-0`, which a `Result` tag can't hold. */
  readonly oddScore?: string;
}

/** Mate or stalemate on the board outweighs the tag, and the tag outweighs the end of the movetext. */
export function settledResult(raw: RawGame, onBoard: string | undefined): Settled {
  const tag = raw.tags.get('Result')?.trim() ?? '';
  const written = [parseResult(tag), raw.result].filter((claim) => claim !== undefined && claim !== '*') as string[];
  const claims = written.map((claim) => (standardResult(claim) === '*' ? claim : standardResult(claim)));
  const first = onBoard ?? claims[0] ?? '*';
  const result = standardResult(first);
  if (!parseResult(tag) && !/^\??$/.test(tag))
    raw.note(`the Result tag ${quoted(tag)} is not a result, and became ${result}`);
  const other = claims.find((claim) => claim !== first);
  if (other) raw.note(`the result is also given as ${other}, but ${onBoard ? 'the board' : 'the tag'} says ${first}`);
  if (!onBoard && !raw.result && raw.tags.has('Result'))
    raw.note('no result ends the moves, so the game may be cut short');
  if (first === result) return { result };
  raw.note(`the result ${first} is neither a win nor a draw, so it became * and is kept as a comment`);
  return { result, oddScore: first };
}
