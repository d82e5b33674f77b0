import { onTestFinished } from 'vitest';
import { clubCommands } from '../../../src/activities/club/commands.ts';
import type { Services } from '../../../src/app/services.ts';
import { attend } from '../../../src/board/venue/attend.ts';
import { ROUTES } from '../../../src/cli/routes.ts';
import { Clubhouse } from '../../../src/net/club/clubhouse.ts';
import { ClubFiles } from '../../../src/store/club.ts';
import { tempFolder } from '../../support/program.ts';
import { flush, manualTime, openSession, scripted } from '../../support/session.ts';

/** A club without SSH, on time that passes when the test says. Opening the same folder again is a start after a kill. */
export async function openClub({ root = tempFolder(), allowance = 1e6, replies = '' } = {}) {
  const time = manualTime();
  const files = new ClubFiles(root, allowance);
  let seed = Math.floor(Math.random() * 1e6);
  const world = {
    ...time,
    date: () => new Date(),
    seed: () => ++seed,
    choose: scripted(replies),
    book: async () => ({ openingOf() {} }),
  };
  const house = await Clubhouse.open(files, world);
  onTestFinished(() => house.close());

  async function enter(name: string, overrides: Partial<Services> = {}) {
    const { club, awaiting, leave } = house.visit({ id: name.toLowerCase().replace(/\W/g, ''), name });
    const opener = awaiting ? { to: 'match', venue: club, id: awaiting } : club.entrance;
    const store = files.storeOf(club.lobby().you.id, () => {});
    const session = await openSession(opener, { store, now: time.now, isPiped: true, ...overrides }, (services) =>
      attend(club, services, { routes: ROUTES, commands: clubCommands(club), opener }),
    );
    const drop = () => {
      session.runtime.quit();
      leave();
    };
    return { ...session, drop };
  }

  async function pass(seconds: number) {
    for (let second = 0; second < seconds; second++) {
      time.pass(1000);
      await flush();
    }
  }

  /** Ann has White against Bo. */
  async function pair(terms = '5+3', overrides: Partial<Services> = {}) {
    const [ann, bo] = [await enter('Ann', overrides), await enter('Bo')];
    await ann.type(`challenge bo ${terms} white`);
    await bo.type('accept');
    await ann.heard();
    const play = async (sans: string) => {
      for (const san of sans.split(' ')) await (ann.view().board.position.turn === 0 ? ann : bo).type(san);
    };
    return { ann, bo, play };
  }
  return { root, files, house, enter, pass, pair };
}

export const clocksOf = (member) => member.view().board.players.map(({ clock }) => clock.milliseconds / 1000);
