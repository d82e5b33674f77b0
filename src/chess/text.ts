/** Text from outside (files, flags, other engines) on one line, with nothing that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\t\r\n\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '?');
}

/** Word processors and web pages turn a hyphen into a dash or a minus sign. */
export const withHyphens = (text: string): string => text.replace(/[\u2010-\u2015\u2212]/g, '-');

/** "a, b and c". */
export function listInWords(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "1 move", "3 moves". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
