/** Piece letters in other languages. The rest of the program knows only the English ones. */

export const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl'] as const;
export type Language = (typeof LANGUAGES)[number];

/** King, queen, rook, bishop and knight. Only R has two meanings: the English rook, and the king of three others. */
export const LETTERS: Readonly<Record<Language, string>> = {
  en: 'KQRBN',
  de: 'KDTLS',
  fr: 'RDTFC',
  es: 'RDTAC',
  it: 'RDTAC',
  nl: 'KDTLP',
};

export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = {
  en: 'English',
  de: 'German',
  fr: 'French',
  es: 'Spanish',
  it: 'Italian',
  nl: 'Dutch',
};

/** By its code or its English name, in either case. */
export function parseLanguage(text: string): Language | undefined {
  const name = text.toLowerCase();
  return LANGUAGES.find((language) => name === language || name === LANGUAGE_NAMES[language].toLowerCase());
}

/** An English capital as another language writes it. What is no piece's letter stays. */
export const letterIn = (language: Language, english: string): string =>
  LETTERS[language][LETTERS.en.indexOf(english)] ?? english;

/** Undefined if the language has no such piece. */
export const englishLetter = (language: Language, letter: string): string | undefined =>
  LETTERS.en[LETTERS[language].indexOf(letter.toUpperCase())];

/** The letter of the piece that moves. One that could be a file counts only as a capital before a small file. */
const MOVER = /^(?:[A-H](?=[a-h]?[1-8]?[-x:×]?[a-h][1-8])|[I-WYZi-wyz](?=[a-hA-H]?[1-8]?[-xX:×]?[a-hA-H][1-8]))/;
/** The letter of the piece that a pawn becomes. */
export const PROMOTED = /(?<=[a-hA-H][18][=/(]?)[a-zA-Z](?=\)?[+#!?]*$)/;
/** As in `e7e8q`, which is English in every country. */
const UCI_PROMOTION = /^[a-h][27][a-h][18][qrbn]$/;
const PIECE_LETTERS = new RegExp(`${MOVER.source}|${PROMOTED.source}`, 'g');

/** The piece letters of one written move, as capitals: "S" for `Sf3`, "D" for `e8=D`, none for `dxe5`. */
export const pieceLettersOf = (move: string): string =>
  UCI_PROMOTION.test(move) ? '' : (move.match(PIECE_LETTERS) ?? []).join('').toUpperCase();

/** One written move in English letters, or undefined if it has a letter that is no piece in the language. */
export function moveInEnglish(move: string, language: Language): string | undefined {
  const letters = [...pieceLettersOf(move)];
  if (letters.length === 0) return move;
  if (!letters.every((letter) => englishLetter(language, letter))) return undefined;
  return move.replace(PIECE_LETTERS, (letter) => englishLetter(language, letter) as string);
}

const SAN = String.raw`(?<![\w/])[KQRBN]?[a-h]?[1-8]?[-x]?[a-h][1-8](?:=[QRBN])?(?![\w/])`;
const LIST_OF_LETTERS = String.raw`\b(?:[KQRBN], )+[KQRBN],? (?:and|or) [KQRBN]\b`;
const ENGLISH_NOTATION = new RegExp(`${SAN}|${LIST_OF_LETTERS}`, 'g');

/** Our own prose, with its moves and its lists such as "Q, R, B or N" in a language's letters. */
export function inLetters(text: string, language: Language): string {
  if (language === 'en') return text;
  return text.replace(ENGLISH_NOTATION, (found) => found.replace(/[KQRBN]/g, (letter) => letterIn(language, letter)));
}
