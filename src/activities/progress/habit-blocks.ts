/** The diagnosis: its headline, a row for each habit, and a habit's own page. */

import { textBlock } from '../../app/effects.ts';
import type { Block, Choice } from '../../app/view.ts';
import { type Diagnosis, FEWEST_TO_COMPARE, type Habit } from '../../records/habits/diagnosis.ts';
import { HABITS, WHOLE_GAME } from '../../records/habits/habits.ts';
import {
  comparisonInWords,
  costInWords,
  countInWords,
  exampleInWords,
  partsInWords,
  peersInWords,
  reasonToWorkOn,
  trendInWords,
} from '../../records/habits/words.ts';
import { FEWEST_GAMES } from '../../records/weaknesses.ts';

const joined = (...sentences: (string | undefined)[]): string => sentences.filter(Boolean).join(' ');

function caveatOn({ games, peerRating, habits }: Diagnosis): string | undefined {
  if (habits.some(({ usual }) => usual?.standing === 'worse')) return undefined;
  if (peerRating) return `None is clearly worse than is usual for ${peersInWords(peerRating)}.`;
  return games < FEWEST_TO_COMPARE
    ? `A comparison with other players takes ${FEWEST_TO_COMPARE} reviewed games.`
    : 'A comparison with other players takes a rating from 650 to 2350: `experience` at home asks for yours.';
}

export function headlineBlock(diagnosis: Diagnosis): Block {
  const { games, habits } = diagnosis;
  if (habits.length > 0) {
    const text = joined(reasonToWorkOn(habits[0], diagnosis), caveatOn(diagnosis));
    return textBlock({ heading: `What to work on first, from your last ${games} reviewed games`, text });
  }
  const text =
    games < FEWEST_GAMES
      ? `Too early to say: that takes ${FEWEST_GAMES} reviewed games, and you have ${games}. Very short ones don't count.`
      : 'No habit has come up in more than one game.';
  return textBlock({ heading: 'What to work on first', text });
}

export function habitRow({ title, cost, usual, trend }: Habit, index: number): Choice {
  const gap = !usual || usual.standing === 'unclear' ? '' : `: ${usual.standing}`;
  const others = usual && `${usual.with === 'peers' ? 'peers' : 'with time'} ${Math.round(usual.cost)}${gap}`;
  const direction = trend?.direction === 'unclear' ? 'no trend' : trend?.direction;
  const detail = [`${Math.round(cost)} a game`, others ?? '', direction ?? ''].join('\t');
  return { label: title, detail, command: `work on ${index + 1}` };
}

export function habitBlocks(habit: Habit, diagnosis: Diagnosis): Block[] {
  const { id, title, costs, examples } = habit;
  const cost = `${countInWords(habit, diagnosis)}, at a cost of ${costInWords(habit)}.`;
  const facts = joined(cost, comparisonInWords(habit, diagnosis), trendInWords(habit, diagnosis), partsInWords(habit));
  return [
    textBlock({ heading: title, text: [facts, ...examples.map(exampleInWords)].join('\n') }),
    textBlock({ text: HABITS[id].advice, tone: 'hint' }),
    {
      kind: 'chart',
      heading: 'Its cost in each game',
      values: costs,
      range: [0, Math.max(...costs) > WHOLE_GAME / 2 ? WHOLE_GAME : WHOLE_GAME / 2],
      summary: `${costs.map(Math.round).join(', ')}.`,
    },
  ];
}
