/** The set-up's questions, as rows of a menu. */

import type { Field } from '../app/view.ts';
import { capitalised, printable } from '../chess/text.ts';
import { controlInWords, parseTimeControl } from '../chess/time-control.ts';
import { LEVEL_IDS, LEVELS, type LevelId } from '../engine/levels/levels.ts';
import { aimOf, parseStrength, RATING_FORM, RATINGS, type Strength, strengthAt } from '../engine/levels/strength.ts';
import { matchingStrength } from '../records/rating.ts';
import { MY_LEVEL, NO_CLOCK, type Question, SIDES, type Terms } from './terms.ts';

const TIMES = [NO_CLOCK, '3+2', '5+3', '10', '15+10', '15d5', '30', '40/90+30'];
const RATING_STEP = 100;

const SIDE_DETAILS = { white: 'You move first.', black: 'You move second.', random: 'Drawn by lot for each game.' };

type Option = readonly [value: string, label: string, detail?: string];

function field(terms: Terms, question: Question, label: string, options: readonly Option[]): Field {
  const choices = options.map(([value, text, detail]) => ({ label: text, detail, command: `${question} ${value}` }));
  return { label, choices, selected: options.findIndex(([value]) => value === terms[question]) };
}

function levelOption(id: LevelId, chosen: Strength): Option {
  const { name, summary } = LEVELS[id];
  const aim = aimOf(id === chosen.level ? chosen : { level: id });
  return [id, name, aim ? `${summary} (about ${aim}).` : `${summary}.`];
}

function ratingOption(rating: number): Option {
  const { name } = LEVELS[strengthAt(rating).level];
  return [String(rating), String(rating), `Knows what ${name} knows, and errs like a player of ${rating}.`];
}

/** Two views of one answer: a level moves the rating to its aim, and a rating shows the level that it knows as. */
function strengthFields(terms: Terms, own: number | undefined): Field[] {
  const strength = parseStrength(terms.level) ?? matchingStrength(own);
  const aim = aimOf(strength);
  const mine: Option = [
    MY_LEVEL,
    'At my level',
    own ? 'Follows your rating from game to game.' : 'Follows your rating, once a game has been rated.',
  ];
  const levels = [...LEVEL_IDS.map((id) => levelOption(id, strength)), mine];
  const steps = Array.from(
    { length: (RATINGS.most - RATINGS.least) / RATING_STEP + 1 },
    (_, step) => RATINGS.least + step * RATING_STEP,
  );
  const ratings = [...new Set([...steps, aim ?? RATINGS.most])].sort((a, b) => a - b).map(ratingOption);
  const unlimited: Option = ['master', 'No limit', 'Master plays as well as it can.'];
  return [
    field({ ...terms, level: terms.level === MY_LEVEL ? MY_LEVEL : strength.level }, 'level', 'Level', levels),
    {
      ...field({ ...terms, level: String(aim ?? 'master') }, 'level', 'Rating', [...ratings, unlimited]),
      range: `\`level\` and ${RATING_FORM}`,
    },
  ];
}

function timeOption(time: string): Option {
  const control = parseTimeControl(time);
  return control ? [time, time, `${controlInWords(control)}.`] : [time, 'None', 'Take as long as you like.'];
}

/** `own` is the player's rating. */
export function fieldsOf(terms: Terms, own?: number): Field[] {
  const engine: Option[] = terms.engine ? [['engine', printable(terms.engine.name)]] : [];
  const opponents: Option[] = [
    ['computer', 'Computer', 'Six levels, and a coach that tells you why.'],
    ['human', 'Second player', 'Two people at this keyboard.'],
    ...engine,
  ];
  const sides = SIDES.map((side): Option => [side, capitalised(side), SIDE_DETAILS[side]]);
  const variants: Option[] = [
    ['standard', 'Standard', 'The usual starting position.'],
    ['chess960', 'Chess960', 'The back rank is shuffled, alike for both sides.'],
  ];
  const fields = [
    field(terms, 'opponent', 'Opponent', opponents),
    ...(terms.opponent === 'computer' ? strengthFields(terms, own) : []),
    terms.opponent !== 'human' && field(terms, 'color', 'You play', sides),
    field(terms, 'time', 'Clock', [...new Set([...TIMES, terms.time])].map(timeOption)),
    field(terms, 'variant', 'Rules', variants),
  ];
  return fields.filter((row) => row !== false);
}
