import assert from 'node:assert';
import { offerOf } from '../../src/app/shell/offer.ts';
import { readPaste } from '../../src/app/shell/paste.ts';
import { InputError } from '../../src/chess/errors.ts';
import { START_FEN, startPosition } from '../../src/chess/notation/fen.ts';
import { patternsOf } from '../../src/chess/notation/move-pattern.ts';
import { WHITE } from '../../src/chess/rules/piece.ts';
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
    'position fen r3k3/8/8/8/8/8/8/R4RK1 w KQkq e6 0 1 moves 0000 e8c8\ngo depth 1',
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
        // Ink would take anything longer for several keys.
        if (key.type === 'keystroke') assert(!key.bytes.slice(1).includes('\u001b') && key.bytes.length <= 8);
      }
    }
  },
};

export const pastes: Target = {
  samples: [
    '1. e4 e5 2. Nf3 Nc6 *',
    'e4\nknight f3\n',
    START_FEN,
    '[White "Ada"]\n\n1. d4 {Hi} d5 (1... Nf6) 1-0',
    'Hi Tom,\nUntil Friday',
  ],
  read(text) {
    const board = { position: startPosition(), orientation: WHITE, marks: [], isMovable: true } as const;
    for (const isAlone of [true, false]) {
      const reading = readPaste(text, { board, letters: 'en', takesBothSides: () => isAlone });
      try {
        if ('kind' in reading) assertPlain(offerOf(reading).question);
        else if (reading.type === 'notice') assertPlain(reading.message.text);
        else assert(reading.type === 'lines' && reading.texts.every((line) => patternsOf(line).length > 0));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
  },
};
