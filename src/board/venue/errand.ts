import type { Effect, Task } from '../../app/activity.ts';
import { notice, refusal } from '../../app/effects.ts';
import { LateReply, type Reply } from '../../app/shell/page.ts';
import { capitalised } from '../../chess/text.ts';

/** An error's message as a whole sentence. */
export const asSentence = (text: string): string => capitalised(text).replace(/(?<![.?!])$/, '.');

/** Asks something of a venue. A text that `work` returns is a notice, and an error that it throws is a refusal. */
export function errand(work: () => Promise<Reply | string | undefined>): Effect<never> {
  const task: Task<LateReply> = {
    type: 'task',
    id: 'errand',
    async run() {
      const reply = await work();
      return new LateReply(typeof reply === 'string' ? { effects: [notice(reply)] } : (reply ?? {}));
    },
    failed: (message) => new LateReply({ effects: [refusal(asSentence(message))] }),
  };
  // The shell takes a `LateReply`, so no event reaches the activity.
  return task as Effect<never>;
}
