import type { Narrator } from '../../wording/narrator.ts';
import type { Idea, IdeaOf } from '../idea.ts';

export interface Telling {
  /** What the move does, to follow its name or "which": "is the Greek gift". It has no full stop. */
  readonly deed: string;
  /** Why that works, in whole sentences. */
  readonly point: string;
}

export type Tellers<Kind extends Idea['kind']> = {
  readonly [One in Kind]: (say: Narrator, idea: IdeaOf<One>) => Telling;
};

/** Whether the listener can follow a line in notation. */
export const readsLines = (say: Narrator): boolean => !say.isSimple && !say.isInWords;
