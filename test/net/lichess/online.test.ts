import { expect, onTestFinished, test } from 'vitest';
import { seekCommand } from '../../../src/activities/online/seek.ts';
import { attend } from '../../../src/board/venue/attend.ts';
import { ROUTES } from '../../../src/cli/routes.ts';
import { LichessApi } from '../../../src/net/lichess/api.ts';
import { Lichess } from '../../../src/net/lichess/lichess.ts';
import { Site } from '../../../src/net/site.ts';
import { Sync } from '../../../src/records/sync.ts';
import { memoryStore } from '../../../src/store/open.ts';
import { MockLichess, TOKEN } from '../../../tools/lichess/mock.ts';
import { manualTime, openSession } from '../../support/session.ts';
import { PLEAS, watchedServices } from '../searches.ts';

const RAPID = { clock: { limit: 600, increment: 5 } };

/** A player in line mode at the mock. Short waits take no time, and others pass when the test says. */
async function online(prepare = (_: MockLichess): unknown => {}, patience?: number) {
  const mock = await new MockLichess().listen();
  prepare(mock);
  const [store, manual, pauses] = [memoryStore(), manualTime(), [] as number[]];
  const { asked, services } = watchedServices(store);
  const wait = (milliseconds, signal) => (milliseconds <= 1000 ? Promise.resolve() : manual.wait(milliseconds, signal));
  const site = new Site({
    title: 'Lichess',
    url: mock.url,
    userAgent: 'chess-coach/0',
    pause: async (ms) => void pauses.push(ms),
  });
  const venue = await Lichess.connect(new LichessApi(site, TOKEN, undefined, patience), store, {
    now: manual.now,
    wait,
    date: () => new Date(),
  });
  onTestFinished(() => {
    venue.close();
    mock.close();
    expect(mock.breaches).toEqual([]);
  });
  const opener = venue.urgent ? { to: 'match', venue, id: venue.urgent } : venue.entrance;
  const session = await openSession(opener, { ...services, now: manual.now, isPiped: true }, (all) =>
    attend(venue, all, { routes: ROUTES, commands: [seekCommand(venue)], opener }),
  );
  /** Waits for words that come unasked, and returns all that was printed up to them. */
  async function hears(text: string, passing = 0) {
    let heard = '';
    while (!heard.includes(text)) {
      manual.pass(passing);
      heard += await session.heard();
    }
    return heard;
  }
  return { ...session, mock, asked, pauses, hears, pass: manual.pass };
}

/** With the player as White in a game that has just begun. */
async function playing(terms = RAPID, patience?: number) {
  const player = await online(undefined, patience);
  const game = player.mock.startGame(terms);
  await player.hears('White to move');
  async function play(...pairs: [san: string, reply: string][]) {
    for (const [san, reply] of pairs) {
      await player.type(san);
      game.play('black', reply);
      await player.hears('Opponent plays');
    }
  }
  return { ...player, game, play };
}

test('a seek becomes a game with clocks and castling, in which no search starts, and which ends in the library', async () => {
  const { mock, type, hears, asked, store, view, sans, fen, pass } = await online();
  expect(await type('seek 10+5 rated')).toContain('Looking for an opponent: 10+5, rated');
  const game = mock.takeSeek();
  await hears('You play White against Opponent (1480): 10+5, rated');
  for (const [san, reply] of [
    ['e4', 'e7e5'],
    ['Nf3', 'g8f6'],
    ['Bc4', 'f8c5'],
    ['O-O', 'e8g8'],
  ]) {
    expect(await type(san)).toContain(`You play ${san}.`);
    game.play('black', reply);
    await hears('Opponent plays');
  }
  expect([game.moves.slice(6), sans()]).toEqual([['e1h1', 'e8h8'], 'e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O']);
  const clocks = () => view().board.players.map(({ clock }) => clock.milliseconds);
  const [white, black] = clocks();
  pass(10_000);
  expect(clocks()).toEqual([white - 10_000, black]);

  for (const plea of PLEAS) expect(await type(plea), plea).toMatch(/help is off|not for a game between people/i);
  expect(await type(fen(), 'yes')).toContain('Help is off');
  expect([asked, view().board.chances]).toEqual([[], undefined]);

  game.end('resign', 'white');
  await hears('1-0 White wins by resignation');
  const [kept] = await store.games.list();
  expect(kept).toMatchObject({ side: 0, plies: 8, result: '1-0', tags: { Black: 'Opponent', BlackElo: '1480' } });
  expect(store.games.get(kept.id).pgn.match(/%clk/g)).toHaveLength(8);
  await type(view().menu.rows[0].command);
  expect(asked).toContain('pool');

  async function* exported() {
    yield { type: 'game', pgn: `[Site "https://lichess.org/${game.id}"]\n\n1. e4 e5 1-0` };
  }
  const synced = await (await Sync.open(store, new Date())).fetch({ site: 'lichess', name: 'Player' }, exported, {
    onProgress() {},
  });
  expect(synced).toMatchObject({ added: [], skipped: 1 });
});

test('terms that Lichess does not allow are refused before they are sent', async () => {
  const { type, mock } = await online();
  const refusals = {
    'seek 5+3': 'rapid or slower',
    'seek none': 'needs a time',
    'seek 4 days': '1, 2, 3, 5, 7, 10 or 14',
    'seek 15d5': 'only minutes and an increment',
    'challenge Opponent 1+0': 'no bullet',
    'challenge Opponent 3.5': 'whole minutes',
    'challenge ../account': 'letters, digits',
  };
  for (const [line, refusal] of Object.entries(refusals)) expect(await type(line)).toContain(refusal);
  expect(mock.heard.filter((line) => line.startsWith('POST'))).toEqual([]);
  expect(await type('challenge nobody')).toContain('no player called nobody');
});

test('a seek is cancelled by closing its connection, and one that lapses is told', async () => {
  const { type, mock, hears } = await online();
  await type('seek');
  expect(mock.seeks.size).toBe(1);
  await type('cancel');
  await mock.until(() => mock.seeks.size === 0);
  await type('seek 30');
  [...mock.seeks][0].stream.end();
  expect(await hears('has lapsed', 1000)).toContain('30+0');
});

test('a challenge is kept alive until it is declined, withdrawn or accepted', async () => {
  const { type, mock, hears } = await online();
  const latest = () => [...mock.challenges.values()].at(-1);
  await type('challenge Opponent 3+2');
  mock.settle(latest(), 'declined');
  await hears('Opponent declines');
  await type('challenge Opponent 3 days', 'cancel');
  expect(mock.challenges.size).toBe(0);
  await type('challenge Opponent 5+3 black chess960');
  expect(latest().stream).toBeDefined();
  const game = mock.settle(latest(), 'accepted');
  await hears('You play Black against Opponent (1480): 5+3, Chess960');
  for (const uci of ['e2e4', 'e7e5', 'd1e2', 'd8e7', 'c1b1']) game.play(game.position.turn, uci);
  await hears('Opponent plays O-O-O');
  expect(await type('O-O-O')).toContain('You play O-O-O');
});

test('a challenge that comes is announced, and is declined or accepted', async () => {
  const { type, mock, hears } = await online();
  for (const type of ['challenge', 'somethingNew']) mock.send('events', { type, challenge: 7 });
  mock.challenge({ clock: { limit: 60, increment: 0 } });
  expect(await hears("can't be played here")).not.toContain('connection');
  mock.challenge(RAPID);
  await hears('Opponent (1480) challenges you: 10+5, casual');
  await type('decline');
  const { id } = mock.challenge({ ...RAPID, color: 'black' });
  await hears('you play Black');
  expect(await type('accept')).toContain('You play Black');
  expect([mock.challenges.size, mock.games.has(id)]).toEqual([1, true]);
  expect(await type('seek')).toContain('Finish your game first');
});

test('draws are offered, declined and taken', async () => {
  const { type, game, hears, play } = await playing();
  await play(['e4', 'e7e5']);
  expect([await type('draw'), game.drawOffer]).toEqual(['You offer a draw.\n', 'white']);
  game.answerDraw('black', false);
  await hears('The draw is declined');
  for (const answer of ['decline', 'accept']) {
    game.answerDraw('black', true);
    await hears('Opponent offers a draw');
    expect(await type(answer)).toMatch(/The draw is declined|1\/2-1\/2 Draw by agreement/);
  }
  expect(game.status).toBe('draw');
});

test('a game is aborted and not kept, resigned, lost on time, or claimed', async () => {
  const { type, mock, hears, store, pass } = await playing();
  expect(await type('e4', 'abort')).toContain('aborted');
  expect(await store.games.list()).toEqual([]);
  const next = async () => {
    const game = mock.startGame(RAPID);
    await hears('White to move');
    return game;
  };
  await next();
  expect(await type('resign')).toContain('0-1 Black wins by resignation');
  (await next()).end('outoftime', 'black');
  await hears('0-1 Black wins on time');
  const game = await next();
  mock.send(game.id, { type: 'opponentGone', gone: true, claimWinInSeconds: 9 });
  await hears('Opponent is not connected');
  expect(await type('claim')).toContain('has left for a while');
  game.isOpponentGone = true;
  pass(9000);
  await hears('"claim"');
  expect(await type('claim')).toContain('1-0 Opponent left the game');
});

test('a game under way is resumed at the start', async () => {
  const { greeting } = await online((mock) => mock.startGame({ ...RAPID, color: 'black' }).play('white', 'd2d4'));
  expect(greeting).toMatch(/You play Black.*The last move was 1\. d4/s);
});

test('games by correspondence wait in the lobby, keep help off, and are kept when they end unseen', async () => {
  let games = [];
  const { greeting, type, mock, hears, store, pass, asked } = await online((site) => {
    games = [site.startGame({ days: 3, color: 'black' }), site.startGame({ days: 3 })];
  });
  expect(greeting).toMatch(/1\. Resume: Opponent: Your move.*\n2\. Resume: Opponent: Their move/);
  expect(await type('analyse')).toContain('Help is off');
  expect(await type('seek 7 days')).toContain('Your seek is posted');
  expect([...mock.seeks]).toMatchObject([{ terms: { days: 7 } }]);
  games[0].play('white', 'e2e4');
  pass(60_000);
  await hears('Opponent has moved');
  games[0].end('outoftime', 'white');
  await hears('has ended 1-0, and is in your library');
  expect(await store.games.list()).toMatchObject([{ side: 1, plies: 1 }]);
  expect(await type('resume', 'clock')).toContain('White has 3 days.');
  expect(await type('d4', 'back')).toContain('Their move');
  expect(asked).toEqual([]);
});

test('a dropped game stream is opened again, past faults, with the moves that were missed', async () => {
  const { type, mock, game, hears, sans } = await playing();
  await type('e4');
  mock.faults.push({ path: /game\/stream/, status: 502 });
  mock.drop(game.id);
  game.play('black', 'c7c5');
  expect(await hears('The game goes on')).toMatch(/connection to Lichess is lost.*Opponent plays c5/s);
  await type('Nf3');
  expect(sans()).toBe('e4 c5 Nf3');
});

test('a stream that falls silent is opened again', async () => {
  const { mock, game, hears } = await playing(RAPID, 1000);
  mock.drop(game.id, true);
  game.end('resign', 'white');
  expect(await hears('1-0')).toContain('You won');
});

test('what happened while the event stream was down is caught up with', async () => {
  let slow: ReturnType<MockLichess['startGame']>;
  const { mock, hears, store } = await online((site) => (slow = site.startGame({ days: 1 })));
  mock.drop('events');
  slow.end('resign', 'white');
  await hears('is in your library');
  mock.drop('events');
  mock.startGame(RAPID);
  await hears('You play White');
  expect(await store.games.list()).toHaveLength(1);
});

test('a move that meets a fault is told and not shown, and a 429 is waited out', async () => {
  const { type, mock, sans, pauses } = await playing();
  const path = /move/;
  mock.faults.push(
    { path, status: 503 },
    { path, status: 400, body: { error: `No\u001b[2J ${TOKEN}` } },
    { path, status: 401 },
  );
  expect(await type('e4')).toContain('in trouble (503)');
  expect(await type('e4')).toBe('Lichess refuses: No?[2J (your token).\n');
  expect(await type('e4')).toContain('online login');
  expect(sans()).toBe('');
  mock.faults.push({ path, status: 429 });
  await type('e4');
  expect([sans(), pauses]).toEqual(['e4', [60_000]]);
});
