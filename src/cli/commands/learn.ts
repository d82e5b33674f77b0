import type { Opener } from '../../app/activity.ts';
import { InputError, UsageError } from '../../chess/errors.ts';
import { defineCommand } from '../command.ts';
import { launch, VIEW_FLAGS } from '../launch.ts';
import { READ_FLAGS } from '../read-flags.ts';

async function named(name: string): Promise<Opener> {
  const [{ openNamed }, { COURSES }] = await Promise.all([
    import('../../activities/learn/open.ts'),
    import('../../syllabus/topics.ts'),
  ]);
  try {
    return openNamed(name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const lists = COURSES.map(({ id, topics }) => `${id} (${topics.map((topic) => topic.id).join(', ')})`);
    throw new UsageError(`${error.message}. The topics are ${lists.join(', ')} and openings`);
  }
}

export const command = defineCommand({
  summary: 'Lessons, endgame drills and the opening trainer',
  operands: '[TOPIC]',
  flags: {
    import: { summary: 'Add a repertoire to the opening trainer, from a PGN file with variations', value: 'FILE' },
    color: { summary: 'With --import: the side that you play', value: 'COLOR', choices: ['white', 'black'] },
    ...READ_FLAGS,
    ...VIEW_FLAGS,
  },
  examples: [
    'chess-coach learn',
    'chess-coach learn fork',
    'chess-coach learn lucena',
    'chess-coach learn isolated-queen-pawn',
    'chess-coach learn coordinates',
    'chess-coach learn openings',
    'chess-coach learn --import sicilian.pgn --color black',
  ],
  async run(flags, words) {
    const topic = words.join(' ');
    if (flags.import === undefined) {
      if (flags.color) throw new UsageError('--color goes with --import');
      return launch(await named(topic), flags);
    }
    if (!['', 'openings'].includes(topic)) throw new UsageError('--import takes one file, and no topic');
    if (!flags.color) throw new UsageError('--import needs --color white or --color black: the side that you play');
    return (await import('../library/repertoire.ts')).runAction(['import', flags.import], flags);
  },
});
