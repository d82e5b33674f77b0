/** What the player's games and the coach have to say of their repertoires. */
import type { Message } from '../../app/view.ts';
import { lineInWords } from '../../chess/notation/numbered.ts';
import { COLORS, colorName } from '../../chess/rules/piece.ts';
import { counted } from '../../chess/text.ts';
import type { Coach } from '../../coach/coach.ts';
import { type Check, departureInWords, Preparation, warningsOn } from '../../records/repertoire-check.ts';
import type { Repertoire } from '../../records/repertoires.ts';

const GAPS_SHOWN = 10;

export function departuresReport({ checked, departures }: Check): Message {
  const lines = departures.map((departure) => `${departure.pairing}: ${departureInWords(departure)}`);
  const isQueued = departures.some(({ by }) => by === 'you');
  if (checked === 0)
    return {
      text: 'There is no game of yours to check against a repertoire. Imported games count once `me NAME` in `games` says which are yours.',
    };
  if (lines.length === 0) return { text: `Of ${counted(checked, 'game')} of yours, none has left your repertoire.` };
  const closing = isQueued ? ['The positions where you left it are queued for drill.'] : [];
  return { heading: `${counted(lines.length, 'game')} left your repertoire`, text: [...lines, ...closing].join('\n') };
}

export function gapsReport({ gaps }: Check): Message {
  const lines = gaps.slice(0, GAPS_SHOWN).map(({ game, side, games }) => {
    const count = games > 0 ? `in ${counted(games, 'game')} of yours` : 'in the book';
    return `As ${colorName(side)}: ${lineInWords(game.start, game.moves)}, ${count}.`;
  });
  if (gaps.length > GAPS_SHOWN) lines.push(`And ${gaps.length - GAPS_SHOWN} rarer ones.`);
  return lines.length > 0
    ? { heading: 'Moves that have no answer yet', text: lines.join('\n') }
    : { text: 'Every move of the book and of your opponents has an answer.' };
}

export async function mistakesReport(
  repertoires: readonly Repertoire[],
  coach: Coach,
  signal?: AbortSignal,
): Promise<Message> {
  const moves = COLORS.flatMap((side) => new Preparation(repertoires, side).ownMoves());
  const warnings = await warningsOn(moves, coach, signal);
  return warnings.length > 0
    ? { heading: 'Mistakes in your repertoire', text: warnings.join('\n'), tone: 'warning' }
    : { text: `The coach finds no mistake in your ${counted(moves.length, 'move')}.`, tone: 'good' };
}
