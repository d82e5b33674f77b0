/** What a challenge or a seek asks for, as it is typed and as it is said. */
import { InputError } from '../../chess/errors.ts';
import { counted, printable } from '../../chess/text.ts';
import { makeTimeControl, parseTimeControl, type TimeControl } from '../../chess/time-control.ts';
import { NO_CLOCK, SIDES, type Terms } from '../terms.ts';

export interface MatchTerms {
  readonly control?: TimeControl;
  /** For each move, by correspondence. */
  readonly days?: number;
  readonly color: Terms['color'];
  readonly isRated: boolean;
  readonly isChess960: boolean;
}

function changeOf(word: string): Partial<MatchTerms> | undefined {
  const color = SIDES.find((side) => side === word);
  const [control, days] = [parseTimeControl(word), /^([1-9]\d?)d(?:ays?)?$/.exec(word)?.[1]];
  if (color) return { color };
  if (control || days || word === NO_CLOCK) return { control, days: days ? Number(days) : undefined };
  if (word === 'rated' || word === 'casual') return { isRated: word === 'rated' };
  return word === 'chess960' || word === 'standard' ? { isChess960: word === 'chess960' } : undefined;
}

/** `usual`, as words such as `5+3 white casual` or `3 days` change it. Throws an `InputError` for any other word. */
export function parseMatchTerms(text: string, usual: MatchTerms): MatchTerms {
  const words = text.toLowerCase().replace(/(\d) +(?=days?\b)/, '$1');
  const changes = (words.match(/\S+/g) ?? []).map((word) => {
    const change = changeOf(word);
    if (change) return change;
    throw new InputError(
      `"${printable(word.slice(0, 24))}" is not a time such as \`10+5\`, \`white\`, \`black\`, \`rated\`, \`casual\` or \`chess960\`.`,
    );
  });
  return Object.assign({}, usual, ...changes);
}

/** "5+3, rated". */
export function termsInWords({ control, days, isRated, isChess960 }: MatchTerms): string {
  const clock = control && makeTimeControl(control).replace(/^[\d.]+$/, '$&+0');
  const time = days ? `${counted(days, 'day')} a move` : (clock ?? 'no clock');
  return [time, isChess960 && 'Chess960', isRated ? 'rated' : 'casual'].filter(Boolean).join(', ');
}
