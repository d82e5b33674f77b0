/** Which lines the trainer asks, and in what order. */

import type { Loader } from '../../app/activity.ts';
import { openSeries } from '../../board/exercise/activity.ts';
import { InputError } from '../../chess/errors.ts';
import { counted } from '../../chess/text.ts';
import type { OpeningLine } from '../../records/repertoires.ts';
import { lineIdOf } from '../../records/repertoires.ts';
import { dueInWords } from '../../records/schedule.ts';
import { lineExercise, type Session } from './exercise.ts';
import { isBookLine } from './lines.ts';

const MOST_LINES_ASKED = 10;

function openSession(session: Session): Loader {
  const byId = new Map(session.entries.map((entry) => [lineIdOf(entry.line), entry]));
  return openSeries({
    next(past) {
      // The player's moves may have led into a later line, so those that were played are put first.
      const played = past.flatMap(({ exercise }) => byId.get(exercise.id) ?? []);
      const left = session.entries.filter((entry) => !played.includes(entry));
      if (left.length === 0) throw new InputError('There is no line left to go to: `done` leaves.');
      return lineExercise({ ...session, entries: [...played, ...left], index: played.length });
    },
  });
}

/** Those that are due, then new ones; and only when there are neither, those that come back soonest. */
export const openLines =
  (title: string, lines: readonly OpeningLine[]): Loader =>
  async ({ store, date }) => {
    const dues = new Map((await store.openingCards.schedules()).map(({ id, due }) => [id, due]));
    const now = date().getTime();
    const all = lines
      .map((line) => ({ line, due: dues.get(lineIdOf(line)) }))
      .sort((a, b) => (a.due ?? now + 1) - (b.due ?? now + 1));
    const wanted = all.filter(({ due = now }) => due <= now);
    const entries = (wanted.length > 0 ? wanted : all)
      .slice(0, MOST_LINES_ASKED)
      .map(({ line, due }) => ({ line, isNew: due === undefined && isBookLine(line) }));
    const left = wanted.length - entries.length;
    const closing = left > 0 ? `This opening has ${counted(left, 'more line')} to do.` : '';
    return openSession({ title, entries, known: lines.filter((line) => !isBookLine(line)), closing });
  };

/** The lines that are due, of any opening, the longest waiting first. */
export const openDue =
  (most = MOST_LINES_ASKED): Loader =>
  async ({ store, date }) => {
    const schedules = await store.openingCards.schedules();
    const due = schedules.filter((schedule) => schedule.due <= date().getTime());
    const known = (await store.repertoires.list()).flatMap(({ lines }) => lines);
    const entries = due.slice(0, most).flatMap(({ id }) => {
      const kept = store.openingCards.get(id)?.content;
      // A repertoire that was imported again has the newer notes.
      const line =
        kept && known.find((other) => other.game.position.key === kept.game.position.key && lineIdOf(other) === id);
      return kept ? { line: line ?? kept, isNew: false } : [];
    });
    if (entries.length === 0) {
      const next = schedules[due.length];
      throw new InputError(`No line is due.${next ? ` The next comes ${dueInWords(next.due, date())}.` : ''}`);
    }
    const left = due.length - most;
    return openSession({
      title: 'Review',
      entries,
      known,
      closing: left > 0 ? `Still due: ${counted(left, 'more line')}.` : '',
    });
  };
