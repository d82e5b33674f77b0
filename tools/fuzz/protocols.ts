import assert from 'node:assert';
import { START_FEN, startPosition } from '../../src/chess/notation/fen.ts';
import { EngineFault, lineReader, parseBestMove, parseGreeting } from '../../src/engine/uci/engine-output.ts';
import { UciServer } from '../../src/engine/uci/server.ts';
import { WorkerEngine } from '../../src/engine/worker/engine.ts';
import { KeyDecoder } from '../../src/tui/screen/terminal/key-decoder.ts';
import { assertPlain, type Target } from './target.ts';

const engine = new WorkerEngine();

export const uciCommands: Target = {
  samples: [
    'uci\nsetoption name MultiPV value 2\nposition startpos moves e2e4 e7e5\ngo depth 2 searchmoves g1f3 d2d4',
    `setoption name Level value Casual\nposition fen ${START_FEN}\ngo wtime 900 btime 900 winc 10 movestogo 5\nstop`,
    'setoption name UCI_Chess960 value true\nucinewgame\nposition fen r5kr/8/8/8/8/8/8/R5KR w HAha moves g1h1\ngo mate 1',
  ],
  async read(text) {
    const lines: string[] = [];
    const server = new UciServer({ engine, version: '0', random: () => 0, write: (line) => lines.push(line) });
    for (const line of text.split('\n').slice(0, 10)) server.receive(line);
    await server.finish(true);
    for (const line of lines) {
      assertPlain(line.trim());
      assert(!/NaN|undefined|engine failed|Cannot read/.test(line), line);
    }
  },
};

export const uciAnswers: Target = {
  samples: [
    'id name Other 1.0\r\noption name UCI_Chess960 type check\nuciok\ninfo depth 1\nbestmove e2e4 ponder e7e5\n',
  ],
  read(text) {
    const lines = lineReader()(text);
    assertPlain(parseGreeting(lines).name ?? 'none');
    for (const words of lines.filter(([first]) => first === 'bestmove')) {
      try {
        assert(startPosition().isLegal(parseBestMove(startPosition(), words)));
      } catch (error) {
        if (!(error instanceof EngineFault)) throw error;
        assertPlain(error.message);
      }
    }
  },
};

export const keys: Target = {
  samples: [
    'e4\rNf3\r\n\t\u007f',
    '\u001b[A\u001bOB\u001b[1;5C\u001b[3~\u001b[<0;12;7M\u001b[<0;12;7m\u001b[200~♘f3\u001b[201~',
  ],
  read(text) {
    for (const chunks of [[text], [...text]]) {
      const decoder = new KeyDecoder();
      for (const key of [...chunks.flatMap((chunk) => decoder.decode(chunk)), ...decoder.flush()]) {
        if ('text' in key) assertPlain(key.text);
      }
    }
  },
};
