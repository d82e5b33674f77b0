import type { Game } from '../../chess/rules/game.ts';
import { BLACK, COLORS, type Color, opposite, WHITE } from '../../chess/rules/piece.ts';
import type { Position } from '../../chess/rules/position.ts';
import { flipScore, type Score } from '../../chess/score.ts';
import { capitalised, listInWords } from '../../chess/text.ts';
import { barsOf } from '../bars.ts';
import type { Assessment, Bar } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { isQuiet } from '../verify/captures.ts';
import { countInWords } from '../wording/material.ts';
import { type Narrator, sentences } from '../wording/narrator.ts';

/** From how many centipawns each word holds. */
const STANDINGS = [
  [400, 'winning'],
  [150, 'clearly better'],
  [50, 'slightly better'],
] as const;

function standingInWords(say: Narrator, score: Score): string {
  const value = 'mate' in score ? score.mate : score.cp;
  const leader = value > 0 ? WHITE : BLACK;
  if ('mate' in score) return `${capitalised(say.does(leader, 'have', 'has'))} mate in ${Math.abs(value)}.`;
  const standing = STANDINGS.find(([from]) => Math.abs(value) >= from);
  if (!standing) return 'The game is about level.';
  const pawns = say.isSimple || standing === STANDINGS[0] ? '' : ` (+${(Math.abs(value) / 100).toFixed(1)})`;
  return `${capitalised(say.does(leader, 'are', 'is'))} ${standing[1]}${pawns}.`;
}

function materialInWords(say: Narrator, position: Position): string {
  const lead = position.materialLead(WHITE);
  if (lead === 0) return 'Material is even.';
  return `${capitalised(say.does(lead > 0 ? WHITE : BLACK, 'are', 'is'))} ${countInWords(Math.abs(lead), 'point')} up in material${isQuiet(position) ? '' : ' for now'}.`;
}

function edgeInWords(say: Narrator, bars: readonly Bar[], color: Color): string | false {
  const own = bars.filter(({ principle, value }) => principle !== 'material' && value > 0 === (color === WHITE));
  // These two are leads that come from the other side's fault.
  const name = ({ principle, label }: Bar): string => {
    if (principle === 'delay-queen') return `${say.whose(opposite(color))} early queen`;
    return principle === 'same-piece-twice' ? 'time gained' : label.toLowerCase();
  };
  return own.length > 0 && `In ${say.whose(color)} favour: ${listInWords(own.map(name))}.`;
}

/** Who stands better by the search, and in which principles. */
export async function assessmentOf(inquiry: Inquiry, game: Game, say: Narrator): Promise<Assessment> {
  const { position } = game;
  const best = await inquiry.best(game);
  const score = position.turn === WHITE ? best.score : flipScore(best.score);
  const bars = barsOf(game);
  const edges = 'mate' in score ? [] : COLORS.map((color) => edgeInWords(say, bars, color));
  return {
    ...say.remark(sentences(standingInWords(say, score), materialInWords(say, position), ...edges)),
    score,
    bars,
  };
}
