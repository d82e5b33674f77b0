// A UCI engine that answers `go` as its arguments say, and logs what it is sent: mock-engine.mjs LOG ANSWER...
import { appendFileSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [log, ...answers] = process.argv.slice(2);
let onStop;

function flood() {
  process.stdout.write('info string '.repeat(5000), flood);
}

function go() {
  const answer = answers[readFileSync(log, 'utf8').match(/^go/gm).length - 1];
  if (answer === 'die') process.stderr.write('out of \x1b[31mmemory\n', () => process.exit(3));
  else if (answer === 'flood') flood();
  else if (answer.startsWith('stop:')) onStop = answer.slice(5);
  else if (answer !== 'hang') console.log(`info depth 1\r\n  bestmove   ${answer} ponder a7a6\r`);
}

appendFileSync(log, `pid ${process.pid}\n`);
setInterval(() => {}, 1000);
createInterface({ input: process.stdin }).on('line', (line) => {
  appendFileSync(log, `${line}\n`);
  if (answers[0] === 'mute') return;
  if (line === 'uci' && log.endsWith('chess960.log')) console.log('option name UCI_Chess960 type check default false');
  if (line === 'uci') console.log('Welcome!\nid name Mock \x1b[1mOne\nuciok');
  if (line === 'isready') console.log('readyok');
  if (line.startsWith('go')) go();
  if (line === 'stop' && onStop) console.log(`bestmove ${onStop}`);
  if (line === 'stop') onStop = undefined;
});
