/** The set-up's questions, as rows of a menu. */

import { capitalised, printable } from '../../chess/text.ts';
import { LEVEL_IDS, LEVELS, type LevelId } from '../../engine/levels/levels.ts';
import { controlInWords, parseTimeControl } from '../clock.ts';
import type { Field } from '../view.ts';
import { NO_CLOCK, type Question, SIDES, type Terms } from './terms.ts';

const TIMES = [NO_CLOCK, '3+2', '5+3', '10', '15+10', '15d5', '30'];

const SIDE_DETAILS = { white: 'You move first.', black: 'You move second.', random: 'Drawn by lot for each game.' };

type Option = readonly [value: string, label: string, detail?: string];

function field(terms: Terms, question: Question, label: string, options: readonly Option[]): Field {
  const choices = options.map(([value, text, detail]) => ({ label: text, detail, command: `${question} ${value}` }));
  return { label, choices, selected: options.findIndex(([value]) => value === terms[question]) };
}

function levelOption(id: LevelId): Option {
  const { name, summary, aim } = LEVELS[id];
  return [id, name, aim ? `${summary} (about ${aim}).` : `${summary}.`];
}

function timeOption(time: string): Option {
  const control = parseTimeControl(time);
  return control ? [time, time, `${controlInWords(control)}.`] : [time, 'None', 'Take as long as you like.'];
}

export function fieldsOf(terms: Terms): Field[] {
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
    terms.opponent === 'computer' && field(terms, 'level', 'Level', LEVEL_IDS.map(levelOption)),
    terms.opponent !== 'human' && field(terms, 'color', 'You play', sides),
    field(terms, 'time', 'Clock', [...new Set([...TIMES, terms.time])].map(timeOption)),
    field(terms, 'variant', 'Rules', variants),
  ];
  return fields.filter((row) => row !== false);
}
