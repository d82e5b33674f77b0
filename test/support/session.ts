import { onTestFinished } from 'vitest';
import type { Opener } from '../../src/app/activity.ts';
import { activityOf, placesIn } from '../../src/app/router.ts';
import { Runtime } from '../../src/app/runtime.ts';
import type { Services } from '../../src/app/services.ts';
import { makeFen } from '../../src/chess/notation/fen.ts';
import { parseSan } from '../../src/chess/notation/san.ts';
import type { Game } from '../../src/chess/rules/game.ts';
import { ROUTES } from '../../src/cli/routes.ts';
import type { Choice, ChoiceRequest } from '../../src/engine/levels/choice.ts';
import { memoryStore } from '../../src/store/open.ts';
import { Transcript } from '../../src/tui/line/transcript.ts';

const FINE = { text: 'Fine.', squares: [], reasons: [], score: { cp: 0 } };

/** It likes every move, and searches nothing. */
export const BLAND_COACH = {
  explain: async ({ position }: Game, move = position.legalMoves()[0]) => ({
    ...FINE,
    position,
    move,
    line: [move],
    best: FINE,
    verdict: 'good',
  }),
  whatIf: (game: Game) => BLAND_COACH.explain(game),
  hints: async () => ({ steps: [FINE, FINE, FINE] }),
  assess: async () => ({ ...FINE, bars: [] }),
  standing: async () => ({ ...FINE, bars: [] }),
  why: async () => FINE,
  ponder: async () => {},
  tip: async () => {},
  computerReason: async () => {},
};

/** An opponent that plays the first legal move of `sans`, or else the first legal move of all. */
export function scripted(sans = '') {
  return async ({ game: { position } }: ChoiceRequest): Promise<Choice> => {
    const wanted = sans.split(' ').map((san) => parseSan(position, san));
    const move = wanted.find((one) => one !== undefined) ?? position.legalMoves()[0];
    return { move, line: [move], score: { cp: 0 }, depth: 1, nodes: 1 };
  };
}

/** Time that passes only when the test says so. */
export function manualTime() {
  let now = 0;
  let timers: { at: number; fire: () => void }[] = [];
  return {
    now: () => now,
    wait: (milliseconds: number, signal: AbortSignal) =>
      new Promise<void>((fire, reject) => {
        timers.push({ at: now + milliseconds, fire });
        signal.addEventListener('abort', () => reject(signal.reason));
      }),
    pass(milliseconds: number) {
      now += milliseconds;
      for (const timer of timers) if (timer.at <= now) timer.fire();
      timers = timers.filter((timer) => timer.at > now);
    },
  };
}

/** Lets every promise that is already on its way settle. */
export const flush = () => new Promise((resolve) => setImmediate(resolve));

const usualRuntime = (first: Opener) => async (services: Services) => ({
  runtime: new Runtime(services, ROUTES),
  first: await activityOf(first, ROUTES, services),
});

/** An activity under a real runtime, with a store in memory, a bland coach and a scripted opponent. */
export async function openSession(first: Opener, overrides: Partial<Services> = {}, prepare = usualRuntime(first)) {
  const time = manualTime();
  const services: Services = {
    places: placesIn(ROUTES),
    analyser: { analyse: () => Promise.reject(new Error('no analyser in this test')) },
    coach: async () => BLAND_COACH,
    openPool: () => Promise.reject(new Error('no pool in this test')),
    outsideEngine: () => Promise.reject(new Error('no engine in this test')),
    analysis: async () => ({ analyser: services.analyser, coach: await services.coach() }),
    fullCommand: async (typed) => typed,
    book: async () => ({ openingOf: () => undefined }),
    choose: scripted(),
    store: memoryStore(),
    isGuest: false,
    isPiped: false,
    now: time.now,
    wait: time.wait,
    pause: async () => {},
    date: () => new Date(2026, 0, 2),
    seed: () => 1,
    ...overrides,
  };
  const { runtime, first: activity } = await prepare(services);
  let printed = '';
  const transcript = new Transcript(runtime, (text) => (printed += text));
  runtime.subscribe((event) => {
    if (event.type === 'said') transcript.say(event.blocks);
    if (event.type === 'opened') transcript.turnPage();
  });
  onTestFinished(() => runtime.quit());

  /** What line mode has printed since the last call, once the session is at rest. */
  async function heard() {
    await flush();
    await runtime.settled();
    transcript.conclude();
    const text = printed;
    printed = '';
    return text;
  }

  const send = (text: string) => runtime.send({ type: 'line', text });
  runtime.open(activity);
  return {
    runtime,
    store: services.store,
    greeting: await heard(),
    heard,
    send,
    pass: time.pass,
    view: () => runtime.view(),
    fen: () => makeFen(runtime.view().board.position),
    sans: () =>
      runtime
        .view()
        .moves.entries.map(({ san, mark = '' }) => san + mark)
        .join(' '),
    /** Types each line in turn, and returns the answer to the last. */
    async type(...lines: string[]) {
      let answer = '';
      for (const line of lines) {
        send(line);
        answer = await heard();
      }
      return answer;
    },
  };
}
