/** The commands for challenges, which work everywhere at a venue. */
import type { CommonCommand, Reply } from '../../app/shell/page.ts';
import { InputError } from '../../chess/errors.ts';
import { isSameName } from '../tournament/entrants.ts';
import { errand } from './errand.ts';
import { type MatchTerms, parseMatchTerms, termsInWords } from './match-terms.ts';
import { type Challenge, challengesTo, type Person, type Venue } from './venue.ts';

/** "5+3, rated; you play Black". */
export function offerInWords({ terms, from }: Challenge, you: Person): string {
  const isWhite = (terms.color === 'white') === (from.id === you.id);
  return termsInWords(terms) + (terms.color === 'random' ? '' : `; you play ${isWhite ? 'White' : 'Black'}`);
}

/** A name may have spaces in it, so the longest that the text starts with is taken, or else its first word. */
function splitName(text: string, people: readonly Person[]): [name: string, rest: string] {
  const fits = ({ name }: Person): boolean => isSameName(`${text} `.slice(0, name.length + 1), `${name} `);
  const length = Math.max(text.split(' ')[0].length, ...people.filter(fits).map(({ name }) => name.length));
  return [text.slice(0, length), text.slice(length)];
}

/** Resolves with what to tell the challenger, unless the game has begun already. */
export async function sendChallenge(venue: Venue, typed: string, terms: MatchTerms): Promise<string | undefined> {
  const before = venue.lobby().games.length;
  const name = await venue.challenge(typed, terms);
  if (venue.lobby().games.length > before) return undefined;
  return `You challenge ${name}: ${termsInWords(terms)}. \`cancel\` withdraws it.`;
}

/** The one from this person or, without a name, the newest. */
function challengeFrom(venue: Venue, name: string): Challenge {
  const found = challengesTo(venue.lobby()).findLast(({ from }) => name === '' || isSameName(from.name, name));
  if (!found) throw new InputError(name ? 'There is no challenge from that name.' : 'Nobody has challenged you.');
  return found;
}

/** A common command whose work is an errand. */
export const errandCommand = (
  command: Omit<CommonCommand, 'run'>,
  work: (argument: string) => Promise<Reply | string | undefined>,
): CommonCommand => ({ group: 'people', ...command, run: (_view, text) => ({ effects: [errand(() => work(text))] }) });

export const challengeCommands = (venue: Venue): CommonCommand[] => [
  errandCommand(
    { name: 'challenge', argument: 'NAME [TIME] [COLOUR]', summary: 'Offer a game: `challenge NAME 10+5 white`' },
    (text) => {
      if (!text) throw new InputError('Say whom to challenge, as in `challenge NAME 10+5`.');
      const [name, rest] = splitName(text, venue.lobby().people);
      return sendChallenge(venue, name, parseMatchTerms(rest, venue.usualTerms));
    },
  ),
  errandCommand({ name: 'accept', argument: '[NAME]', summary: 'Take up a challenge' }, async (name) => {
    await venue.accept(challengeFrom(venue, name));
    return undefined;
  }),
  errandCommand({ name: 'decline', argument: '[NAME]', summary: 'Turn a challenge down' }, async (name) => {
    const challenge = challengeFrom(venue, name);
    await venue.decline(challenge);
    return `You decline the challenge from ${challenge.from.name}.`;
  }),
  errandCommand({ name: 'cancel', summary: 'Withdraw your offer of a game' }, async () =>
    (await venue.cancel()) ? 'Your offer is withdrawn.' : 'You have no offer of a game to withdraw.',
  ),
];
