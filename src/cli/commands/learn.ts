import { InputError, UsageError } from '../../engine/errors.ts';
import type { Loader } from '../../session/activity.ts';
import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';

async function named(name: string): Promise<Loader> {
  const [{ openNamed }, { COURSES }] = await Promise.all([
    import('../../school/learn.ts'),
    import('../../school/topics.ts'),
  ]);
  try {
    return openNamed(name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const lists = COURSES.map(({ id, topics }) => `\n  ${id}: ${topics.map((topic) => topic.id).join(' ')}`);
    throw new UsageError(`${error.message}. The topics are:${lists.join('')}`);
  }
}

export const command = defineCommand({
  summary: 'Lessons, endgame drills and the opening trainer',
  operands: '[TOPIC]',
  flags: VIEW_FLAGS,
  examples: ['chess-coach learn', 'chess-coach learn fork'],
  run: async (flags, words) => launch(await named(words.join(' ')), flags),
});
