import { planOf, stepOf } from '../../src/engine/levels/plan.ts';
import { selfPlay } from './errors.ts';
import { percent, turnsOf } from './people.ts';
import type { Player } from './players.ts';

/** A plan that stands for this many turns has had time for several steps. */
const LASTING_TURNS = 4;

/** How far the player's moves serve the plan that Club would have in its place. */
export async function planKeeping(player: Player, games: number, firstSeed: number): Promise<string> {
  const plans: { turns: number; steps: number }[] = [];
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const whites = turnsOf(await selfPlay(player, seed), [true, false]);
    for (const { game, move } of whites) {
      const plan = planOf(game);
      if (!plan) continue;
      if (plan.age === 0) plans.push({ turns: 0, steps: 0 });
      plans[plans.length - 1].turns++;
      if (stepOf(game.position, move, plan.target)) plans[plans.length - 1].steps++;
    }
  }
  const total = (field: 'turns' | 'steps'): number => plans.reduce((sum, plan) => sum + plan[field], 0);
  const lasting = plans.filter(({ turns }) => turns >= LASTING_TURNS);
  const followed = lasting.filter(({ steps }) => steps >= 2).length;
  return (
    `${player.name}: ${percent(total('steps'), total('turns'))} of ${total('turns')} turns with a plan are steps in it; ` +
    `${percent(followed, lasting.length)} of ${lasting.length} lasting plans get two steps or more`
  );
}
