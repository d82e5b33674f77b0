/** The home screen: what is waiting for this player, then the way to everything else. */

import type { Activity, Opener, Step, Task } from '../../app/activity.ts';
import { type CommandTable, offered, runCommand } from '../../app/commands.ts';
import { refusal, textBlock } from '../../app/effects.ts';
import type { Place } from '../../app/routes.ts';
import type { Choice, View } from '../../app/view.ts';
import { FIRST_GAME_ROUTE } from '../../board/first-game.ts';
import { rememberedTerms } from '../../board/terms.ts';
import { counted } from '../../chess/text.ts';
import { strengthName } from '../../engine/levels/strength.ts';
import type { PlayedGame } from '../../records/games.ts';
import { computerOf } from '../../records/played-game.ts';
import { type Agenda, agendaOf } from './agenda.ts';
import { passToSetup } from './shortcut.ts';

type Event = { readonly type: 'read'; readonly agenda: Agenda };
type HomeStep = Step<Agenda, Event>;

const reread: Task<Event> = {
  type: 'task',
  id: 'agenda',
  run: async (services) => ({ type: 'read', agenda: await agendaOf(services) }),
};

const opening = (state: Agenda, activity: Opener): HomeStep => ({ state, effects: [{ type: 'open', activity }] });

const COMMANDS: CommandTable<Agenda, HomeStep> = [
  {
    name: 'continue',
    aliases: ['resume', 'back'],
    summary: 'Go back to the unfinished game',
    when: ({ unfinished }) => unfinished !== undefined,
    run: (state) => (state.unfinished ? opening(state, { to: 'play', resume: state.unfinished }) : { state }),
  },
  {
    name: 'play',
    aliases: ['new'],
    summary: 'Set up a new game',
    run: (state, _words, _now, settings) =>
      opening(state, { to: 'setup', terms: rememberedTerms(settings), isFromHome: true }),
  },
  {
    name: 'first game',
    summary: 'Play the weakest level, which starts without its queen',
    when: ({ isReadyForFirstGame }) => isReadyForFirstGame,
    run: (state) => opening(state, FIRST_GAME_ROUTE),
  },
  {
    name: 'experience',
    summary: 'Say again how much chess you know',
    run: (state) => opening(state, { to: 'home', isFirstRun: true }),
  },
];

function gameInWords(played: PlayedGame): string {
  const computer = computerOf(played);
  const move = `move ${played.game.position.fullmoves}`;
  return computer ? `Against ${strengthName(computer)}, ${move}` : `At ${move}`;
}

function waitingRows({ unfinished, isReadyForFirstGame, lesson, drillsDue, linesDue, minutes }: Agenda): Choice[] {
  const rows = [
    unfinished && { label: 'Continue the game', detail: gameInWords(unfinished), command: 'continue' },
    !unfinished &&
      isReadyForFirstGame && {
        label: 'Your first game',
        detail: 'The computer plays without its queen',
        command: 'first game',
      },
    minutes && { label: 'Today', detail: `${minutes} minutes of training, made from your games`, command: 'today' },
    lesson && { label: 'Next lesson', detail: lesson.title, command: `learn ${lesson.id}` },
    drillsDue > 0 && {
      label: 'Drills due',
      detail: `${counted(drillsDue, 'position')} from your games`,
      command: 'drill',
    },
    linesDue > 0 && { label: 'Openings due', detail: counted(linesDue, 'line'), command: 'learn openings' },
  ];
  return rows.filter((row) => typeof row === 'object');
}

function greeting({ rating, played, won }: Agenda): string {
  const record = played > 0 && `You have played ${counted(played, 'game')} here${won > 0 ? `, and won ${won}` : ''}.`;
  const news = [rating && `Your rating is about ${rating}.`, record].filter(Boolean).join(' ');
  return news || 'Chess with a coach that tells you why.';
}

function viewOf(agenda: Agenda, places: readonly Place[]): View {
  const waiting = waitingRows(agenda);
  const others = places
    .filter(({ name, isRoot }) => !isRoot && !waiting.some(({ command }) => command === name))
    .map(({ title, summary, name }) => ({ label: title, detail: summary, command: name }));
  const rows = [
    ...waiting,
    { label: 'Play', detail: 'A new game, against the computer or a friend', command: 'play' },
    ...others,
    { label: 'Quit', detail: 'Everything is saved as you go', command: 'quit' },
  ];
  return {
    title: 'Home',
    isFrontPage: true,
    panel: { title: 'Home', tag: 'chess-coach', blocks: [textBlock({ text: greeting(agenda) })] },
    menu: { rows, initial: agenda.unfinished || agenda.isLearning ? 0 : waiting.length },
    commands: offered(COMMANDS, agenda),
  };
}

export function homeActivity(first: Agenda, places: readonly Place[]): Activity<Agenda, Event> {
  return {
    start: () => ({ state: first }),
    update(state, event, now, settings) {
      if (event.type === 'read') return { state: event.agenda };
      if (event.type !== 'line') return { state, effects: event.type === 'resume' ? [reread] : [] };
      const unknown = refusal('Pick a row, or type `play`, `learn` or `puzzles`. `help` has the rest.');
      return (
        runCommand(COMMANDS, state, event.text, now, settings) ?? {
          state,
          effects: passToSetup(event.text, settings) ?? [unknown],
        }
      );
    },
    view: (state) => viewOf(state, places),
  };
}
