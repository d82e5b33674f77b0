/** The commands for challenges, which work everywhere at a venue. */
import type { CommonCommand, Reply } from '../../app/shell/page.ts';
import { InputError } from '../../chess/errors.ts';
import { type Color, opposite } from '../../chess/rules/piece.ts';
import { SIDES } from '../terms.ts';
import { isSameName } from '../tournament/entrants.ts';
import { errand } from './errand.ts';
import { type MatchTerms, parseMatchTerms, termsInWords } from './match-terms.ts';
import { type Challenge, challengesTo, isUnderWay, type Match, type Person, sideIn, type Venue } from './venue.ts';

function termsAndColour(terms: MatchTerms, isYours: boolean): string {
  const isWhite = (terms.color === 'white') === isYours;
  return termsInWords(terms) + (terms.color === 'random' ? '' : `; you play ${isWhite ? 'White' : 'Black'}`);
}

/** "5+3, rated; you play Black". */
export function offerInWords({ terms, from }: Challenge, you: Person): string {
  return termsAndColour(terms, from.id === you.id);
}

/** A name may have spaces in it, so the longest that the text starts with is taken, or else its first word. */
function splitName(text: string, people: readonly Person[]): [name: string, rest: string] {
  const fits = ({ name }: Person): boolean => isSameName(`${text} `.slice(0, name.length + 1), `${name} `);
  const length = Math.max(text.split(' ')[0].length, ...people.filter(fits).map(({ name }) => name.length));
  return [text.slice(0, length), text.slice(length)];
}

/** Resolves with what to tell the challenger, unless the game has begun already. */
async function sendChallenge(venue: Venue, typed: string, terms: MatchTerms): Promise<string | undefined> {
  const before = venue.lobby().games.length;
  const name = await venue.challenge(typed, terms);
  if (venue.lobby().games.length > before) return undefined;
  return `You challenge ${name}: ${termsAndColour(terms, true)}. \`cancel\` withdraws it.`;
}

/** The same terms with the colours swapped, or else the opponent's own challenge. `side` is the one that the player had. */
export async function offerRematch(venue: Venue, { seats, terms }: Match, side: Color): Promise<string | undefined> {
  const { id, name } = seats[opposite(side)];
  const theirs = challengesTo(venue.lobby()).find(({ from }) => from.id === id);
  if (!theirs) return sendChallenge(venue, name, { ...terms, color: SIDES[opposite(side)] });
  await venue.accept(theirs);
  return undefined;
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

export const REMATCH = { name: 'rematch', group: 'game', summary: 'Play again, with colours swapped' } as const;

/** For the review of the player's last game, and wherever else its opponent is on the board. */
export function rematchCommand(venue: Venue): CommonCommand {
  let last: { readonly match: Match; readonly side: Color } | undefined;
  venue.listen((news) => {
    if (news.type !== 'match' || isUnderWay(news.match) || news.match.isArranged) return;
    const side = sideIn(news.match, venue.lobby().you);
    if (side !== undefined) last = { match: news.match, side };
  });
  return errandCommand(
    {
      ...REMATCH,
      when: ({ board }) =>
        board?.players?.some(({ name }) => name === last?.match.seats[opposite(last.side)].name) === true,
    },
    async () => last && offerRematch(venue, last.match, last.side),
  );
}
