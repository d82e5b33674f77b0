/** Terms as Lichess takes them. Each function throws an `InputError` for terms that its Board API does not allow. */
import type { MatchTerms } from '../../board/venue/match-terms.ts';
import { InputError } from '../../chess/errors.ts';
import { listInWords } from '../../chess/text.ts';
import type { TimeControl } from '../../chess/time-control.ts';
import type { Form } from './api.ts';

const DAYS = [1, 2, 3, 5, 7, 10, 14];
/** In seconds, as Lichess reckons a game's length: the time, and 40 increments. */
const SHORTEST = { blitz: 180, rapid: 480 } as const;
const LONGEST_TIME = 10_800;

function secondsOf(control: TimeControl, speed: keyof typeof SHORTEST, mostIncrement: number): [number, number] {
  const [time, increment] = [control.initial / 1000, control.increment / 1000];
  if (control.delay || control.periods)
    throw new InputError('Lichess has only minutes and an increment, such as `10+5`.');
  if (time > LONGEST_TIME || increment > mostIncrement)
    throw new InputError(
      `Lichess takes up to ${LONGEST_TIME / 60} minutes here, and an increment of ${mostIncrement} seconds.`,
    );
  if (time + 40 * increment >= SHORTEST[speed]) return [time, increment];
  throw new InputError(
    speed === 'rapid'
      ? 'A seek must be rapid or slower, such as `10+0` or `5+5`. For blitz, `challenge` a friend.'
      : 'Lichess allows no bullet here: the quickest is blitz, such as `3+0`.',
  );
}

function common({ days, isRated, isChess960 }: MatchTerms): Form {
  if (days && !DAYS.includes(days))
    throw new InputError(`A move by correspondence has ${listInWords(DAYS.map(String), 'or')} days.`);
  return { rated: String(isRated), variant: isChess960 ? 'chess960' : 'standard', ...(days && { days: String(days) }) };
}

export function seekForm(terms: MatchTerms): Form {
  const { control, days, color } = terms;
  if (!control && !days) throw new InputError('A seek needs a time, such as `10+5` or `3 days`.');
  if (!control && color !== 'random') throw new InputError("A seek by correspondence can't ask for a colour.");
  if (!control) return common(terms);
  const [time, increment] = secondsOf(control, 'rapid', 180);
  return { ...common(terms), time: String(time / 60), increment: String(increment), color };
}

export function challengeForm(terms: MatchTerms): Form {
  const { control, color } = terms;
  if (!control) return { ...common(terms), color };
  const [time, increment] = secondsOf(control, 'blitz', 60);
  if (time % 60 !== 0 && ![15, 30, 45, 90].includes(time)) throw new InputError('Give whole minutes, such as `5+3`.');
  // Without its stream, a challenge with a clock lapses in 20 seconds.
  return {
    ...common(terms),
    color,
    'clock.limit': String(time),
    'clock.increment': String(increment),
    keepAliveStream: 'true',
  };
}
