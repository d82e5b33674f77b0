/** A diagnosis in sentences. Each says only what its figures show. */
import { capitalised, listInWords, printable } from '../../chess/text.ts';
import { isKind, titleOf } from '../../coach/kinds.ts';
import { type Diagnosis, FEWEST_TO_COMPARE, type Habit, type Instance, winsSpoiledBy } from './diagnosis.ts';
import { type Ending, isOversight, type Oversight, type Part } from './habits.ts';

const PARTS_NAMED = 4;
/** Two costs are called alike up to this ratio. */
const ALIKE = 1.25;

const PARTS: Readonly<Record<Ending | Oversight, string>> & Partial<Record<Part, string>> = {
  'pawn-endgame': 'pawn endings',
  'rook-endgame': 'rook endings',
  'minor-piece-endgame': 'minor-piece endings',
  'queen-endgame': 'queen endings',
  endgame: 'endings with mixed pieces',
  hanging: 'a piece left hanging',
  threat: 'a missed threat',
  tactic: 'a missed tactic',
  exchange: 'a miscounted exchange',
  'allowed-tactic': 'a tactic allowed',
  mate: 'mate',
  'hanging-piece': 'a free capture',
  'wins-material': 'other combinations',
};

export const partName = (part: Part): string => PARTS[part] ?? (isKind(part) ? titleOf(part).toLowerCase() : part);

const points = (cost: number): string => (cost > 0 && cost < 0.5 ? 'under 1' : String(Math.round(cost)));

const timesInWords = (times: number): string => ['once', 'twice'][times - 1] ?? `${times} times`;

export const costInWords = ({ cost }: Habit): string =>
  `${points(cost)} ${cost > 0 && cost < 1.5 ? 'point' : 'points'} of winning chances a game`;

export function countInWords({ id, times, games, occasions }: Habit, diagnosis: Diagnosis): string {
  if (id === 'conversion') return `You were winning in ${occasions} games, and did not win ${games} of them`;
  if (id === 'repertoire') return `You left it in ${games} of ${diagnosis.games} games`;
  return `It happened ${timesInWords(times)}, in ${games} of ${diagnosis.games} games`;
}

export const peersInWords = (rating: number): string => `Lichess players rated about ${50 * Math.round(rating / 50)}`;

/** Undefined where there is nobody to compare with. */
export function comparisonInWords(
  { id, cost, usual, occasions }: Habit,
  { peerRating }: Diagnosis,
): string | undefined {
  if (!usual) return undefined;
  if (usual.with === 'self') {
    const moves = `Your ${occasions} ${id === 'haste' ? 'quick moves' : 'moves when short of time'}`;
    return usual.standing === 'worse'
      ? `${moves} would have cost ${points(usual.cost)} if they were as good as your others.`
      : `${moves} are many, though not clearly worse than your others.`;
  }
  const others = `${peersInWords(peerRating ?? 0)} would lose ${points(usual.cost)}`;
  const isNear = Math.max(cost, usual.cost) <= ALIKE * Math.min(cost, usual.cost);
  if (usual.standing === 'unclear') return `${others}${isNear ? ', much like you' : ', which is no clear difference'}.`;
  return `${others}, so you do ${usual.standing === 'worse' ? 'clearly worse' : 'clearly better'}.`;
}

export function trendInWords({ trend }: Habit, { games }: Diagnosis): string {
  if (!trend)
    return games < FEWEST_TO_COMPARE
      ? `A trend takes ${FEWEST_TO_COMPARE} reviewed games.`
      : 'There is no trend yet: it had no chance to show in one half of these games.';
  const half = Math.floor(games / 2);
  const change = `${points(trend.earlier)} in your first ${half} games, ${points(trend.later)} in your last ${games - half}`;
  return `${trend.direction === 'unclear' ? 'No sure trend' : `It is ${trend.direction}`}: ${change}.`;
}

/** "Its costliest kinds: fork (4 times) and pin (once)." */
export function partsInWords({ id, parts }: Habit): string | undefined {
  const named = parts.slice(0, PARTS_NAMED).map((part) => `${partName(part.id)} (${timesInWords(part.times)})`);
  const lead =
    id === 'ending'
      ? 'By type'
      : id === 'tactic' || id === 'allowed-tactic'
        ? 'Its costliest kinds'
        : 'What went wrong';
  return named.length > 0 ? `${lead}: ${listInWords(named)}.` : undefined;
}

export const exampleInWords = ({ source, text }: Instance): string => printable(`${capitalised(source)}: ${text}`);

/** The first habit need not be the costliest, so this is said only of one that is. */
function rankInWords(habit: Habit, habits: readonly Habit[]): string {
  const dearer = habits.filter((other) => other !== habit && other.cost >= habit.cost);
  if (habit.usual?.standing === 'worse') return '';
  if (dearer.length === 0) return ', more than any other habit';
  return isOversight(habit.id) && !dearer.some(({ id }) => isOversight(id)) ? ', more than any other oversight' : '';
}

/** Why a habit deserves work, in a sentence or two. */
export function reasonToWorkOn(habit: Habit, diagnosis: Diagnosis): string {
  const { habits } = diagnosis;
  const isWorse = habit.usual?.standing === 'worse';
  const spoiled = winsSpoiledBy(habit.id, habits);
  return [
    `${habit.title} costs you ${costInWords(habit)}${rankInWords(habit, habits)}.`,
    isWorse && comparisonInWords(habit, diagnosis),
    spoiled && `It helped to spoil ${spoiled} of your won games.`,
  ]
    .filter(Boolean)
    .join(' ');
}
