/** What a lesson on a pawn structure adds: both sides' plans, and a game from a typical position. */

import { refusal } from '../../../app/effects.ts';
import type { Choice } from '../../../app/view.ts';
import type { Commands } from '../../../board/exercise/commands.ts';
import { COLORS, colorName, sideWord, WHITE } from '../../../chess/rules/piece.ts';
import { gameOf, type Lesson } from '../../../syllabus/lesson.ts';

export const textOf = ({ text, structure }: Lesson): string =>
  structure ? `${text}\nWhite's plan: ${structure.white}\nBlack's plan: ${structure.black}` : text;

export const playOutChoices = ({ structure }: Lesson): Choice[] =>
  structure
    ? COLORS.map((side) => ({ label: `Play it out as ${colorName(side)}`, command: `play ${sideWord(side)}` }))
    : [];

export function playOutCommands({ structure }: Lesson): Commands {
  if (!structure) return [];
  return [
    {
      name: 'play',
      argument: '[white|black]',
      summary: 'Play a position with this structure out, against your usual level',
      label: 'play',
      run(state, typed) {
        const side = typed ? COLORS.find((one) => sideWord(one) === typed.toLowerCase()) : state.attempt?.exercise.you;
        if (side === undefined) return { state, effects: [refusal('Type `play white`, or `play black`.')] };
        const greeting = `Your plan: ${side === WHITE ? structure.white : structure.black}`;
        return {
          state,
          effects: [{ type: 'restart', activity: { to: 'play', from: gameOf(structure), side, greeting } }],
        };
      },
    },
  ];
}
