import type { View } from '../../src/app/view.ts';
import { makeSan } from '../../src/chess/notation/san.ts';
import { pick, type Random } from '../../src/chess/random.ts';
import type { Size } from '../../src/tui/screen/geometry.ts';
import type { Region } from '../../src/tui/screen/input/target.ts';
import { KEYS } from './keys.ts';

const { up, down, left, right, enter, escape: esc, pageUp, pageDown, ctrlU } = KEYS;
const STEERING = [up, down, down, left, right, enter, enter, ' ', esc, pageUp, pageDown];
const OTHER_KEYS = [
  ...'HUFMN?\t\u007f\u0001\u0005\u000b\u0010\u0017',
  '\u001b[H',
  '\u001b[F',
  '\u001b[1;2B',
  '\u001b[Z',
];
const CHARACTERS = [...'abehNBQKOx12478-=+#!/. ♘王🙂\u0301\u009b'];
const ARGUMENTS = [
  '',
  '',
  '',
  'on',
  'off',
  '0',
  '1',
  '2',
  '99999',
  '-1',
  'e4',
  'Nf3',
  'white',
  'club',
  'yes',
  'Ann',
  '王',
];

interface Frame {
  readonly size: Size;
  readonly regions: readonly Region[];
}

const upTo = (random: Random, limit: number): number => Math.floor(random() * limit);
const line = (text: string): string => `${ctrlU}${text}${enter}`;

/** Mostly on something that was drawn, and else anywhere, outside the window too. */
function mouse(random: Random, { regions, size }: Frame): string {
  const anywhere = { x: 0, y: 0, width: size.width + 5, height: size.height + 5 };
  const report = (button: number, end: string): string => {
    const { x, y, width, height } = regions.length > 0 && random() < 0.8 ? pick(random, regions) : anywhere;
    return `\u001b[<${button};${x + upTo(random, width) + 1};${y + upTo(random, height) + 1}${end}`;
  };
  const press = report(0, 'M');
  const click = `${press}${press.slice(0, -1)}m`;
  return pick(random, [click, click, press + report(32, 'M') + report(0, 'm'), report(64 + upTo(random, 2), 'M')]);
}

function command(random: Random, { commands }: View): string {
  const { name, argument } = pick(random, commands);
  return name === 'quit' ? esc : line(argument ? `${name} ${pick(random, ARGUMENTS)}` : name);
}

function move(random: Random, { board }: View): string {
  const moves = board?.position.legalMoves() ?? [];
  return board && moves.length > 0 ? line(makeSan(board.position, pick(random, moves))) : enter;
}

/** What a terminal sends next, or its new size. Enough of it makes sense to get deep into every screen. */
export function nextAct(random: Random, view: View, frame: () => Frame): string | Size {
  const roll = random();
  if (roll < 0.3) return pick(random, STEERING);
  if (roll < 0.4) return pick(random, OTHER_KEYS);
  if (roll < 0.48) return pick(random, CHARACTERS);
  if (roll < 0.68) return mouse(random, frame());
  if (roll < 0.83) return command(random, view);
  if (roll < 0.97) return move(random, view);
  const isTiny = random() < 0.1;
  return { width: (isTiny ? 1 : 40) + upTo(random, 90), height: (isTiny ? 1 : 20) + upTo(random, 25) };
}
