/** The ways into tournaments, and the list of them as an activity. */

import type { Activity, Loader, Step } from '../../app/activity.ts';
import { type CommandTable, runCommand } from '../../app/commands.ts';
import { textBlock } from '../../app/effects.ts';
import { isSameName } from '../../board/tournament/entrants.ts';
import { crosstableBlocks } from '../../board/tournament/tables.ts';
import { formatInWords, stageInWords } from '../../board/tournament/words.ts';
import { InputError } from '../../chess/errors.ts';
import { isOver, type Tournament } from '../../records/tournament.ts';
import { hallActivity } from './hall.ts';
import { orRefused } from './hall-state.ts';

const NEW =
  'In a round robin everyone meets everyone. In a Swiss each round pairs those with like scores. People and levels can both take part.';

type Listed = readonly Tournament[];

/** By id, or the latest of that name, or of a name that starts so. Without a name, the latest of all. */
export function findTournament(all: Listed, name: string): Tournament {
  const found =
    all.find(({ id }) => id === name) ??
    all.find((one) => isSameName(one.name, name)) ??
    all.find((one) => isSameName(one.name.slice(0, name.length), name));
  if (found) return found;
  throw new InputError(name ? `There is no tournament called "${name}".` : 'There is no tournament yet.');
}

const COMMANDS: CommandTable<Listed, Step<Listed, never>> = [
  {
    name: 'new',
    summary: 'Set up a tournament',
    label: 'new',
    run: (state) => ({ state, effects: [{ type: 'replace', activity: { to: 'tournament', page: 'new' } }] }),
  },
  {
    name: 'open',
    argument: 'NAME',
    summary: 'Go to a tournament',
    run: (state, name) => ({
      state,
      effects: [{ type: 'replace', activity: hallActivity(findTournament(state, name)) }],
    }),
  },
];

function listActivity(all: Listed): Activity<Listed, never> {
  const rows = all.map((tournament) => ({
    label: tournament.name,
    detail: `${formatInWords(tournament)}\t${stageInWords(tournament)}`,
    command: `open ${tournament.id}`,
    preview: () => ({
      blocks: [
        textBlock({ text: `${formatInWords(tournament)}: ${stageInWords(tournament)}` }),
        ...crosstableBlocks(tournament),
      ],
    }),
  }));
  return {
    start: () => ({ state: all }),
    update(state, event, now, settings) {
      if (event.type !== 'line') return { state };
      const run = (text: string) => runCommand(COMMANDS, state, text, now, settings);
      return orRefused(state, () => run(event.text) ?? run(`open ${event.text}`) ?? { state });
    },
    view: () => ({
      title: 'Tournaments',
      panel: { title: 'Tournaments', blocks: [] },
      menu: {
        rows: [
          { label: 'New tournament', command: 'new', preview: () => ({ blocks: [textBlock({ text: NEW })] }) },
          ...rows,
        ],
      },
      commands: COMMANDS,
    }),
  };
}

export const openList: Loader = async ({ store }) => listActivity(await store.tournaments.list());

/** The tournament of that name. Without one: the latest that is unfinished, the list, or a first set-up. */
export const openTournament =
  (name = ''): Loader =>
  async (services) => {
    const all = await services.store.tournaments.list();
    const wanted = name ? findTournament(all, name) : all.find((tournament) => !isOver(tournament));
    if (wanted) return hallActivity(wanted);
    return all.length > 0 ? listActivity(all) : { to: 'tournament', page: 'new' };
  };
