/** Moves inside prose, spelt out for a screen reader. Notation alone is enough: no position is needed. */
import { parseRole, type Role, roleName } from '../../chess/rules/piece.ts';

const SAN =
  /(?<![\w/-])(?:(O-O(?:-O)?)|([KQRBN])?([a-h]?[1-8]?)(x)?([a-h][1-8])(?:=([QRBN]))?)([+#])?(\?\?|\?!|\?)?(?![\w/-])/g;
const SUFFIXES: Readonly<Record<string, string>> = {
  '+': ', check',
  '#': ', checkmate',
  '?!': ' (inaccuracy)',
  '?': ' (mistake)',
  '??': ' (blunder)',
};

const nameOf = (letter: string): string => roleName(parseRole(letter) as Role);

/** `parts` are the groups of `SAN`. A bare square is left alone, since it may not be a move at all. */
function inWords([whole, castling, piece, origin, takes, to, promotion, check, mark]: readonly string[]): string {
  const ending = `${promotion ? `, promotes to ${nameOf(promotion)}` : ''}${SUFFIXES[check] ?? ''}${SUFFIXES[mark] ?? ''}`;
  if (castling) return `castles ${castling === 'O-O' ? 'kingside' : 'queenside'}${ending}`;
  if (!piece && !takes) return origin ? whole : `${to}${ending}`;
  const mover = piece ? [nameOf(piece), origin && `from ${origin}`] : [`${origin}-pawn`];
  return `${[...mover, takes ? 'takes' : 'to', to].filter(Boolean).join(' ')}${ending}`;
}

/** "Nxe5+ wins" becomes "knight takes e5, check wins". What is quoted for typing stays as it is. */
export function spellMoves(text: string): string {
  const spelt = (prose: string): string => prose.replace(SAN, (...parts: string[]) => inWords(parts));
  return text.replace(/`[^`]*`|[^`]+/g, (part) => (part.startsWith('`') ? part : spelt(part)));
}
