import type { AnyActivity } from '../../app/activity.ts';
import { numberedChoice } from '../../app/menu.ts';
import type { Runtime, RuntimeEvent } from '../../app/runtime.ts';
import { Transcript } from './transcript.ts';

export interface LineIo {
  readonly lines: AsyncIterable<string> | Iterable<string>;
  write(text: string): void;
  /** Whether a person is typing: they get a prompt, and the bell. */
  readonly isInteractive: boolean;
}

const PROMPT = '> ';

function send(runtime: Runtime, line: string): void {
  const { menu } = runtime.view();
  const typed = line.trim();
  const text = typed === '' ? menu?.submit : (numberedChoice(menu, typed) ?? typed);
  if (text !== undefined) runtime.send({ type: 'line', text });
}

/** Answers each line in full before reading the next. Resolves at the end of input, or after `quit`. */
export async function runLine(runtime: Runtime, first: AnyActivity, io: LineIo): Promise<void> {
  let [isWaiting, isPrompting] = [false, false];
  const transcript = new Transcript(runtime, (text) => {
    io.write(isPrompting ? `\n${text}${PROMPT}` : text);
  });
  const listen = (event: RuntimeEvent): void => {
    if (event.type === 'said') transcript.say(event.blocks);
    else if (event.type === 'opened') transcript.turnPage();
    else if (event.type === 'changed' && isWaiting) transcript.concludeNews();
    else if (event.type === 'bell' && io.isInteractive) io.write('\x07');
  };
  const answered = async (isAnswer = false): Promise<boolean> => {
    await runtime.settled();
    if (runtime.hasQuit) return false;
    transcript.conclude(isAnswer);
    [isWaiting, isPrompting] = [true, io.isInteractive];
    if (isPrompting) io.write(PROMPT);
    return true;
  };

  runtime.subscribe(listen);
  runtime.open(first);
  if (!(await answered())) return;
  for await (const line of io.lines) {
    [isWaiting, isPrompting] = [false, false];
    send(runtime, line);
    if (!(await answered(line.trim() !== ''))) return;
  }
  if (isPrompting) io.write('\n');
  isPrompting = false;
  runtime.quit();
}
