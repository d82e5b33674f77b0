/** The lobby on Lichess: the player's games and challenges, and the ways to a new game. */
import type { AnyActivity } from '../../app/activity.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import type { Choice, Message, View } from '../../app/view.ts';
import { venuePage, waitingRows } from '../../board/venue/lobby.ts';
import { type MatchTerms, termsInWords } from '../../board/venue/match-terms.ts';
import type { Lobby } from '../../board/venue/venue.ts';
import type { Online } from './online.ts';

interface State {
  readonly lobby: Lobby;
  readonly seeking?: MatchTerms;
  readonly trouble?: string;
}

const SEEKS = [
  ['10+0', 'Rapid'],
  ['10+5', 'Rapid'],
  ['15+10', 'Rapid'],
  ['30+0', 'Classical'],
  ['3 days', 'Correspondence'],
];

function newGameRows({ seeking, lobby }: State): Choice[] {
  const seeks = seeking
    ? [{ label: 'Cancel the seek', detail: `Looking for an opponent: ${termsInWords(seeking)}`, command: 'cancel' }]
    : SEEKS.map(([time, speed]) => ({ label: `Seek ${time}`, detail: speed, command: `find ${time}` }));
  const home = { label: 'Home', detail: 'Your games, lessons, puzzles and drills', command: 'home' };
  return [
    ...seeks,
    { label: 'Challenge a friend', detail: 'By their name', command: 'challenge' },
    ...(lobby.games.length > 0 ? [] : [home]),
  ];
}

function viewOf(state: State, isPiped: boolean): Omit<View, 'commands'> {
  const { lobby, trouble } = state;
  const messages: (Message | false)[] = [
    {
      text: `You are ${lobby.you.name} on Lichess.\nType \`seek 10+5 rated\` or \`challenge NAME 5+3\`${isPiped ? '' : ', or pick a row'}.`,
    },
    lobby.games.length > 0 && { text: 'Help is off while you have a game under way.', tone: 'quiet' },
    trouble !== undefined && { text: trouble, tone: 'warning' },
  ];
  return {
    title: 'Lichess',
    isFrontPage: true,
    panel: { title: 'Lichess', tag: 'chess-coach', blocks: messages.filter((one) => one !== false).map(textBlock) },
    menu: { rows: [...waitingRows(lobby), ...(isPiped ? [] : newGameRows(state))] },
  };
}

export function lobbyPage(online: Online, isPiped: boolean): AnyActivity {
  return venuePage<State>({
    venue: online,
    read: () => ({ lobby: online.lobby(), seeking: online.seeking, trouble: online.trouble }),
    view: (state) => viewOf(state, isPiped),
    commands: [
      {
        name: 'find',
        argument: '[TIME]',
        summary: 'Seek a game, and be asked whether it is rated',
        run(state, time) {
          const choices = ['Casual', 'Rated'].map((label) => ({ label, command: `seek ${time} ${label}` }));
          return { state, effects: [{ type: 'ask', question: { text: 'Which kind of game?', choices } }] };
        },
      },
    ],
    // What was typed is never repeated: it may be a token, pasted in the wrong place.
    otherwise: () => [refusal('Type `seek`, `challenge NAME`, `accept` or `resume`. `help` has the rest.')],
  });
}
