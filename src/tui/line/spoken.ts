/** Moves inside prose, spelt out for a screen reader. Notation alone is enough: no position is needed. */
import { englishLetter, type Language, LETTERS } from '../../chess/notation/letters.ts';
import { parseRole, type Role, roleName } from '../../chess/rules/piece.ts';

function sanIn(language: Language): RegExp {
  const move = `([${LETTERS[language]}])?([a-h]?[1-8]?)(x)?([a-h][1-8])(?:=([${LETTERS[language].slice(1)}]))?`;
  return new RegExp(String.raw`(?<![\w/-])(?:(O-O(?:-O)?)|${move})([+#])?(\?\?|\?!|\?)?(?![\w/-])`, 'g');
}

const SUFFIXES: Readonly<Record<string, string>> = {
  '+': ', check',
  '#': ', checkmate',
  '?!': ' (inaccuracy)',
  '?': ' (mistake)',
  '??': ' (blunder)',
};

/** `parts` are the groups of `sanIn`. A bare square is left alone, since it may not be a move at all. */
function inWords(parts: readonly string[], language: Language): string {
  const [whole, castling, piece, origin, takes, to, promotion, check, mark] = parts;
  const nameOf = (letter: string): string => roleName(parseRole(englishLetter(language, letter) as string) as Role);
  const ending = `${promotion ? `, promotes to ${nameOf(promotion)}` : ''}${SUFFIXES[check] ?? ''}${SUFFIXES[mark] ?? ''}`;
  if (castling) return `castles ${castling === 'O-O' ? 'kingside' : 'queenside'}${ending}`;
  if (!piece && !takes) return origin ? whole : `${to}${ending}`;
  const mover = piece ? [nameOf(piece), origin && `from ${origin}`] : [`${origin}-pawn`];
  return `${[...mover, takes ? 'takes' : 'to', to].filter(Boolean).join(' ')}${ending}`;
}

/** "Nxe5+ wins" becomes "knight takes e5, check wins". What is quoted for typing stays as it is. */
export function spellMoves(text: string, language: Language = 'en'): string {
  const spelt = (prose: string): string =>
    prose.replace(sanIn(language), (...parts: string[]) => inWords(parts, language));
  return text.replace(/`[^`]*`|[^`]+/g, (part) => (part.startsWith('`') ? part : spelt(part)));
}
