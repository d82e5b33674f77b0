import type { Kind } from '../kinds.ts';
import { captureOf, endOf } from '../step.ts';
import { Narrator } from './narrator.ts';
import { ENDING_TOPICS } from './topics/ending.ts';
import { KING_TOPICS } from './topics/king.ts';
import { OPENING_TOPICS } from './topics/opening.ts';
import { PAWN_TOPICS } from './topics/pawns.ts';
import { PIECE_TOPICS } from './topics/pieces.ts';
import type { Difference, Seen, Words } from './topics/seen.ts';

export const TOPICS = { ...OPENING_TOPICS, ...PAWN_TOPICS, ...PIECE_TOPICS, ...KING_TOPICS, ...ENDING_TOPICS };

export type Topic = keyof typeof TOPICS;

/** How one side's features of one topic differ after a move. */
export interface Change extends Difference {
  readonly topic: Topic;
}

/** The topics that say why the square that a piece goes to is better or worse than the one that it leaves. */
export const POSTS: readonly Topic[] = ['development', 'rim', 'outpost', 'seventh', 'file', 'rookBehind'];

const TOPIC_OF = new Map(
  Object.entries(TOPICS).flatMap(([topic, { features }]) =>
    features.map((feature): [string, Topic] => [feature, topic as Topic]),
  ),
);

/** Undefined for material, and for the features that are too fine to teach. */
export const topicOfFeature = (feature: string): Topic | undefined => TOPIC_OF.get(feature);

function seenIn(change: Change): Seen {
  const [step] = change.steps;
  const isOwn = change.color === step.us;
  return {
    ...change,
    step,
    end: endOf(change.steps),
    isOwn,
    isMover: isOwn && !captureOf(step.man, change.steps.slice(1)),
  };
}

export function kindOfChange(change: Change): Kind {
  const { kind }: Words = TOPICS[change.topic];
  return typeof kind === 'function' ? kind(seenIn(change)) : kind;
}

/** What the move does, to follow its name. Empty where there are no words for the change. */
export function changeInWords(say: Narrator, change: Change): string {
  const { better, worse }: Words = TOPICS[change.topic];
  return (change.cp > 0 ? better : worse)?.(say, seenIn(change)) || '';
}

export const hasWords = (change: Change): boolean =>
  changeInWords(new Narrator({}, change.steps[0].before), change) !== '';
