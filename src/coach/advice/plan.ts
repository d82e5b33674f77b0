import type { Game } from '../../chess/rules/game.ts';
import type { Remark } from '../explanation.ts';
import type { Inquiry } from '../inquiry.ts';
import { isMating } from '../judge.ts';
import { earnedTactic, studyOf } from '../select/study.ts';
import { isWin } from '../verify/tactic.ts';
import { aimInWords } from '../wording/aims.ts';
import { type Narrator, sentences } from '../wording/narrator.ts';
import { type Aim, aimsOf, loosePawn } from './aims.ts';

const CONCRETE: readonly Aim['type'][] = ['target', 'push', 'stop', 'run', 'race', 'mate', 'develop', 'centre'];

/** What has to be seen to before any plan. */
async function urgency(inquiry: Inquiry, game: Game, say: Narrator): Promise<string | undefined> {
  if (game.position.isCheck()) return 'First get out of check.';
  const tactic = earnedTactic(studyOf(game, await inquiry.best(game)));
  if (tactic && isWin(tactic)) return tactic.gain.promoted ? undefined : 'First look for a way to win material.';
  const threat = await inquiry.threat(game);
  return threat && `First meet the threat of ${say.move(threat.steps[0])}.`;
}

/** The most pressing aim, something concrete to play against, and a better home for the worst piece. */
export async function planFor(inquiry: Inquiry, game: Game, say: Narrator): Promise<Remark> {
  const { position } = game;
  const aims = aimsOf(position);
  if (isMating((await inquiry.best(game)).score)) {
    const cautions = aims.filter(({ type }) => type === 'mate' || type === 'stalemate');
    const advice = cautions.map((aim) => aimInWords(say, position, aim, true));
    return say.remark(
      sentences('There is a forced mate: look at checks, and at the squares the king can run to.', ...advice),
    );
  }
  const concrete = aims.find(({ type }) => CONCRETE.includes(type)) ?? loosePawn(position);
  const isRunning = aims.some(({ type }) => type === 'run' || type === 'race');
  const target = aims.find(({ type }) => type === 'target' && !isRunning);
  const rehome = aims.find(({ type }) => type === 'rehome');
  const first = aims.find((aim) => aim !== rehome);
  const chosen = [...new Set([first, concrete === first ? target : concrete, rehome])].filter(
    (aim) => aim !== undefined,
  );
  const advice = chosen.map((aim) => aimInWords(say, position, aim, true));
  return say.remark(
    sentences(await urgency(inquiry, game, say), ...advice) || 'There is no weakness to aim at: keep the king active.',
    chosen[0]?.kind,
  );
}
