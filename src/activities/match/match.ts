/** A game that a venue keeps, played or watched. It asks nothing of the coach or the engine. */
import type { Activity, Effect } from '../../app/activity.ts';
import { runOrRefuse } from '../../app/commands.ts';
import { say } from '../../app/effects.ts';
import { following } from '../../board/venue/following.ts';
import { isUnderWay, type Match } from '../../board/venue/venue.ts';
import type { Settings } from '../../records/settings.ts';
import { commandsOf, typedMove } from './commands.ts';
import { isDrawOffered, isPlaying, isYourMove, type MatchEvent, type MatchState, type MatchStep } from './state.ts';
import { matchView } from './view.ts';
import { circumstancesOf, endingOf, HELP_IS_OFF, newsBetween, pairingOf, positionOf } from './words.ts';

const BELL: Effect<never> = { type: 'bell' };

function takeChange(before: MatchState, match: Match, settings: Settings): MatchStep {
  const hasMoved = match.played.game.moves.length !== before.match.played.game.moves.length;
  const hasEnded = isUnderWay(before.match) && !isUnderWay(match);
  // A player is brought back to the game by a move. One who watches stays where they are, if it is still there.
  const stays =
    !hasEnded && !(hasMoved && isPlaying(before)) && (before.shownPlies ?? 0) < match.played.game.moves.length;
  const state = { ...before, match, shownPlies: stays ? before.shownPlies : undefined };
  const news = newsBetween(before, state, settings);
  const isCalled = hasEnded || (hasMoved && isYourMove(state)) || (isDrawOffered(state) && !isDrawOffered(before));
  const effects: Effect<never>[] = [...(news.length > 0 ? [say(...news)] : []), ...(isCalled ? [BELL] : [])];
  if (!state.premove || (isPlaying(state) && !isYourMove(state))) return { state, effects };
  const free = { ...state, premove: undefined };
  return {
    state: free,
    effects: [...effects, ...(isPlaying(state) ? (typedMove(free, state.premove).effects ?? []) : [])],
  };
}

function greeting(state: MatchState): Effect<never> {
  const rest = isUnderWay(state.match)
    ? [...(isPlaying(state) ? [HELP_IS_OFF] : []), ...circumstancesOf(state), positionOf(state)]
    : endingOf(state);
  return say(pairingOf(state), ...rest);
}

export function matchActivity(first: MatchState): Activity<MatchState, MatchEvent> {
  const { venue } = first;
  const { id } = first.match.played;
  const changed = (match: Match): MatchEvent => ({ type: 'changed', match });
  const follow = following(
    venue,
    (news) => (news.type === 'match' && news.match.played.id === id ? changed(news.match) : undefined),
    () => venue.match(id).then(changed),
  );
  return {
    start: () => ({ state: first, effects: [greeting(first), follow] }),
    update(state, event, now, settings) {
      if (event.type === 'changed') return takeChange(state, event.match, settings);
      if (event.type === 'line')
        return runOrRefuse(commandsOf(state), state, event.text, now, settings) ?? typedMove(state, event.text);
      return { state, effects: event.type === 'resume' ? [greeting(state)] : [] };
    },
    view: matchView,
  };
}
