/** Matching what a player types against the names of topics and openings. */

/** Lower-case words with hyphens between, without accents or a leading "the", and in British spelling. */
export const slugOf = (text: string): string =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/\p{M}|['’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '')
    .replace(/^the-/, '')
    .replace('defense', 'defence')
    .replace('center', 'centre');

/** Whether each typed word starts a word of `name`. */
export function hasWords(name: string, typed: string): boolean {
  const words = slugOf(typed).split('-');
  return words[0] !== '' && words.every((word) => `-${slugOf(name)}`.includes(`-${word}`));
}
