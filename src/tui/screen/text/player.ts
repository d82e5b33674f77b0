import type { PlayerLine } from '../../../app/view.ts';
import { type Color, opposite, pieceOf, ROLES, type Role } from '../../../chess/rules/piece.ts';
import { pieceText } from '../board/square.ts';
import type { Size } from '../geometry.ts';
import type { Look } from '../look.ts';
import { clockFace } from './clock-face.ts';
import { firstFitting, gap, joined, type Line, lineWidth, spread } from './line.ts';

const SHORT_OF_TIME_MS = 20_000;

const spaced = (parts: readonly Line[]): Line =>
  joined(
    parts.filter((part) => part.length > 0),
    gap(1),
  );

function clockLine({ clock }: PlayerLine, look: Look): Line {
  if (!clock) return [];
  const text = ` ${clockFace(clock.milliseconds)} `;
  if (!clock.isRunning) return [{ text, pen: look.quiet }];
  return [{ text, pen: look.tone(clock.milliseconds < SHORT_OF_TIME_MS ? 'bad' : 'good').inverse.bold }];
}

/** From the fullest account of what `color` has taken to the shortest. */
function spoilsLines({ captured = [], lead }: PlayerLine, color: Color, look: Look): Line[] {
  const symbol = (role: Role): string => pieceText(pieceOf(opposite(color), role), look);
  const counted = ROLES.toReversed().map((role) => {
    const count = captured.filter((taken) => taken === role).length;
    return count > 2 ? `${symbol(role)}${count}` : symbol(role).repeat(count);
  });
  const ahead = lead ? [{ text: `+${lead}`, pen: look.plain.bold }] : [];
  const pieces = [captured.map(symbol).join(''), counted.join(''), ''];
  // Letters would read as a word of the player's line.
  const spoils = (text: string): Line => [{ text: look.hasFigurines ? text : `(${text})`, pen: look.quiet }];
  return pieces.map((text) => spaced([text ? spoils(text) : [], ahead]));
}

/** One line, or two where there is the height. */
export function playerLines(player: PlayerLine, color: Color, isToMove: boolean, area: Size, look: Look): Line[] {
  const name = [{ text: player.name, pen: isToMove ? look.accent.bold : look.plain.bold }];
  const titled = player.detail ? [...name, { text: ` · ${player.detail}`, pen: look.quiet }] : name;
  const clock = clockLine(player, look);
  const spoils = spoilsLines(player, color, look);
  const withClock = (options: readonly Line[]): Line =>
    spread(firstFitting(options, area.width - lineWidth(clock) - 1), clock, area.width);
  if (area.height > 1) return [firstFitting([titled, name], area.width), withClock(spoils)];
  const [all, counted, leadAlone] = spoils;
  const options = [
    [titled, all],
    [titled, counted],
    [name, counted],
    [name, leadAlone],
  ];
  return [withClock(options.map(spaced))];
}
