/** The commands that edit the chapter on the board. */
import { ACTIONS } from '../../app/actions.ts';
import { say } from '../../app/effects.ts';
import { lastMoveInWords, placeInWords } from '../../board/stepping.ts';
import { LIMITS } from '../../chess/pgn/limits.ts';
import { ROSTER } from '../../chess/pgn/tags.ts';
import { MARKS } from '../../chess/pgn/words.ts';
import { parseSquare } from '../../chess/rules/square.ts';
import { printable } from '../../chess/text.ts';
import { commandsIn, commentsAt, type Drawing, drawingsIn, withDrawings } from '../../chess/tree/comments.ts';
import { annotateMove, deleteMove, promote, withTags } from '../../chess/tree/edit.ts';
import { isInVariation, lineAt, pliesInLine } from '../../chess/tree/path.ts';
import { isMoveMark, type MoveNode } from '../../chess/tree/tree.ts';
import { edit, saving } from './change.ts';
import { RESULTS } from './moves.ts';
import { type AnalysisState, type Commands, placeOf, refuse, type Turn } from './state.ts';

const COLOURS = new Map<string, Drawing['colour']>([
  ['green', 'G'],
  ['red', 'R'],
  ['yellow', 'Y'],
  ['blue', 'B'],
]);
/** These follow from the starting position. */
const SET_UP_TAGS = ['fen', 'setup', 'variant'];
const OTHER_RESULTS: Readonly<Record<string, string>> = {
  '½-½': '1/2-1/2',
  '1/2': '1/2-1/2',
  draw: '1/2-1/2',
  '=': '1/2-1/2',
};

const isAfterMove = ({ study }: AnalysisState): boolean => pliesInLine(study.path) > 0;
const NO_MOVE_YET = 'is for the move that led to the board: play one, or step to it';

function annotate(state: AnalysisState, notes: Pick<MoveNode, 'comments' | 'nags'>, text: string): Turn {
  const place = placeOf(state);
  return edit(state, { ...place, tree: annotateMove(place, notes) }, text);
}

/** Clock times, scores and arrows stay. */
function comment(state: AnalysisState, text: string): Turn {
  const place = placeOf(state);
  const comments = [text.replaceAll('{', '(').replaceAll('}', ')'), commandsIn(commentsAt(place)).join(' ')].filter(
    Boolean,
  );
  const subject = isAfterMove(state) ? `on ${lastMoveInWords(place)}` : 'before the first move';
  return annotate(state, { comments }, text ? `Comment ${subject} saved.` : `There is now no comment ${subject}.`);
}

/** A move has one mark for itself and one for the position: a new one takes the place of the old of its kind. */
function mark(state: AnalysisState, text: string): Turn {
  const place = placeOf(state);
  const nag = /^\$\d{1,3}$/.test(text) ? Number(text.slice(1)) : MARKS.get(text);
  if (nag === undefined && !['', 'none'].includes(text.toLowerCase()))
    return refuse(
      state,
      'The marks are ! ? !! ?? !? ?! for a move, and += =+ +/- -/+ +- -+ = ~ for the position. `mark none` clears them.',
    );
  const { nags = [] } = lineAt(place.tree, place.path).moves[pliesInLine(place.path) - 1];
  const isOnPosition = (one: number): boolean => one >= 10 && one <= 21;
  const others = nags.filter(
    (old) =>
      nag !== undefined &&
      old !== nag &&
      !(isMoveMark(old) && isMoveMark(nag)) &&
      !(isOnPosition(old) && isOnPosition(nag)),
  );
  const move = lastMoveInWords(place);
  return annotate(
    state,
    { nags: nag === undefined ? [] : [...others, nag].sort((a, b) => a - b) },
    nag === undefined ? `${move} has no mark.` : `${move} is marked ${text}.`,
  );
}

/** Drawing the same thing again rubs it out. */
const draw =
  (isArrow: boolean) =>
  (state: AnalysisState, text: string): Turn => {
    const [, from = '', to = '', name = 'green'] =
      /^([a-h][1-8])[ -]?([a-h][1-8])?(?: (\w+))?$/.exec(text.toLowerCase()) ?? [];
    const [start, colour] = [parseSquare(from), COLOURS.get(name)];
    if (start === undefined || !colour || isArrow !== (to !== '' && to !== from))
      return refuse(
        state,
        `Try \`${isArrow ? 'arrow g1f3' : 'circle e4'}\`, and add red, yellow or blue if not green.`,
      );
    const drawing = { colour, from: start, to: isArrow ? parseSquare(to) : undefined };
    const comments = commentsAt(placeOf(state));
    const drawn = drawingsIn(comments);
    const old = drawn.find((one) => one.from === drawing.from && one.to === drawing.to);
    const isRubbedOut = old?.colour === colour;
    const drawings = [...drawn.filter((one) => one !== old), ...(isRubbedOut ? [] : [drawing])];
    const what = isArrow ? `arrow from ${from} to ${to}` : `mark on ${from}`;
    return annotate(
      state,
      { comments: withDrawings(comments, drawings) },
      isRubbedOut ? `The ${what} is gone.` : `A ${name} ${what}.`,
    );
  };

function result(state: AnalysisState, text: string): Turn {
  const wanted = RESULTS.includes(text)
    ? text
    : Object.entries(OTHER_RESULTS).find(([form]) => form === text.toLowerCase())?.[1];
  if (!wanted) return refuse(state, 'The result is `result 1-0`, `result 0-1`, `result 1/2-1/2` or `result *`.');
  const place = placeOf(state);
  return edit(state, { ...place, tree: withTags(place.tree, { Result: wanted }) }, `Result: ${wanted}.`);
}

/** A name alone takes the tag away, and nothing at all lists them. */
function tag(state: AnalysisState, text: string): Turn {
  const place = placeOf(state);
  const { tags } = place.tree;
  const list = [...tags].map(([name, value]) => `${name}: ${printable(value)}`).join('\n');
  if (text === '') {
    const aside = {
      heading: 'Tags',
      text: `${list}\nTo change one: \`tag White NAME\`.`,
      squares: [],
      isVerbatim: true,
    };
    return { state: { ...state, aside }, effects: [say(aside)] };
  }
  const [, typed, value = ''] = /^([A-Za-z]\w*)(?: "?(.*?)"?)?$/.exec(text) ?? [];
  if (!typed || value.length > LIMITS.tag)
    return refuse(state, "A tag's name is letters and digits, as in `tag White Anna`.");
  if (SET_UP_TAGS.includes(typed.toLowerCase())) return refuse(state, 'That tag comes from the position: use `setup`.');
  const name =
    [...ROSTER.keys(), ...tags.keys()].find((one) => one.toLowerCase() === typed.toLowerCase()) ??
    typed[0].toUpperCase() + typed.slice(1);
  if (name === 'Result') return result(state, value || '*');
  const tree = value
    ? withTags(place.tree, { [name]: value })
    : { ...place.tree, tags: new Map([...tags].filter(([one]) => one !== name)) };
  return edit(state, { ...place, tree }, value ? `${name}: ${printable(value)}.` : `There is now no ${name} tag.`);
}

function promoteLine(state: AnalysisState): Turn {
  const place = promote(placeOf(state));
  return edit(
    state,
    place,
    isInVariation(place.path) ? 'The variation has moved up one level.' : 'This is now the main line.',
  );
}

function deleteLine(state: AnalysisState): Turn {
  const place = deleteMove(placeOf(state));
  return edit(state, place, `Deleted ${lastMoveInWords(placeOf(state))} and what followed it. ${placeInWords(place)}`);
}

/** The file that a study was last saved to is no part of an edit. */
function undo(state: AnalysisState): Turn {
  const { study, past, undone } = state;
  const earlier = { ...past[past.length - 1], file: study.file };
  return saving({ ...state, past: past.slice(0, -1), undone: [...undone, study] }, earlier, 'The last edit is undone.');
}

function redo(state: AnalysisState): Turn {
  const { study, past, undone } = state;
  const later = { ...undone[undone.length - 1], file: study.file };
  return saving({ ...state, past: [...past, study], undone: undone.slice(0, -1) }, later, 'The edit is made again.');
}

const EDITS: Commands = [
  {
    ...ACTIONS.undo,
    summary: 'Undo the last edit',
    label: 'undo',
    when: ({ past }) => past.length > 0,
    unless: 'has no edit to undo',
    run: undo,
  },
  {
    name: 'redo',
    summary: 'Make an undone edit again',
    when: ({ undone }) => undone.length > 0,
    unless: 'comes after `undo`',
    run: redo,
  },
  { name: 'comment', argument: 'TEXT', summary: 'Write a note on the last move; alone, clear it', run: comment },
  {
    name: 'mark',
    argument: 'MARK',
    summary: 'Mark the last move with !, ?, !? or +- and the like',
    when: isAfterMove,
    unless: NO_MOVE_YET,
    run: mark,
  },
  { name: 'arrow', argument: 'FROM-TO [COLOUR]', summary: 'Draw an arrow, or rub it out', run: draw(true) },
  { name: 'circle', argument: 'SQUARE [COLOUR]', summary: 'Highlight a square, or rub that out', run: draw(false) },
  {
    name: 'promote',
    summary: 'Move this variation up a level',
    when: ({ study }) => isInVariation(study.path),
    unless: 'is for a variation, and this is the main line',
    run: promoteLine,
  },
  {
    name: 'delete',
    summary: 'Delete the last move and all that follows it',
    when: isAfterMove,
    unless: NO_MOVE_YET,
    run: deleteLine,
  },
  { name: 'tag', aliases: ['tags'], argument: '[NAME VALUE]', summary: 'List the tags, or set one', run: tag },
  { name: 'result', argument: 'RESULT', summary: 'Set the result: 1-0, 0-1, 1/2-1/2 or *', run: result },
];

export const EDIT_COMMANDS: Commands = EDITS.map((command) => ({ ...command, group: 'edit' }));
