/** What every activity gets for nothing: notices, questions, help, the menu, settings and the board queries. */

import { opposite } from '../../chess/rules/piece.ts';
import type { Settings } from '../../records/settings.ts';
import { ACTIONS } from '../actions.ts';
import type { Activity, AnyActivity, Effect, Input, PastedText, Question, Step } from '../activity.ts';
import { findCommand, offered } from '../commands.ts';
import { say } from '../effects.ts';
import { lettersOf, lineInEnglish } from '../letters.ts';
import { mateShapes } from '../mate.ts';
import { menuBlock, numberedChoice } from '../menu.ts';
import type { Place, Route } from '../routes.ts';
import type { BoardView, Message, View } from '../view.ts';
import { HELP_COMMANDS } from './help.ts';
import { withJargonExplained } from './jargon.ts';
import type { Offer, Offered } from './offer.ts';
import { type CommonCommand, LateReply, type Page, type PageMaker, type Reply } from './page.ts';
import { isFen, readPaste } from './paste.ts';
import { QUERIES } from './queries.ts';
import { SETTING_COMMANDS } from './switches.ts';

interface Shell {
  readonly inner: unknown;
  readonly page?: PageMaker;
  readonly question?: Question;
  /** What a yes to the question does, where it is about a paste. */
  readonly onYes?: Effect<never>;
  readonly notice?: Message;
}

type ShellStep = Step<Shell, unknown>;

/** The event for an error that the activity left to the shell. A class, so that no activity's event is like it. */
class Failure {
  constructor(readonly message: string) {}
}

export const failure = (message: string): unknown => new Failure(message);

const isLine = (event: unknown): event is Extract<Input, { type: 'line' }> => (event as Input).type === 'line';

const isPaste = (event: unknown): event is PastedText => (event as PastedText).type === 'paste';

/** The event for a paste that has been read. */
class OfferMade {
  constructor(readonly offer: Offer) {}
}

const YES = 'yes';
const YES_OR_NO = [
  { label: 'Yes', command: YES },
  { label: 'No', command: 'back' },
];

function makeOffer(offered: Offered, isAnalysis?: boolean): Effect<unknown> {
  return {
    type: 'task',
    id: 'reading a paste',
    run: async () => new OfferMade((await import('./offer.ts')).offerOf(offered, isAnalysis)),
    failed: (cause) => failure(`The paste can't be opened: ${cause}.`),
  };
}

const UNCHANGED = say({ text: 'Nothing has changed.' });

const BACK: CommonCommand = { ...ACTIONS.back, run: () => ({ effects: [{ type: 'close' }] }) };
const QUIT: CommonCommand = {
  name: 'quit',
  aliases: ['exit'],
  group: 'go',
  summary: 'Save and leave',
  run: () => ({ effects: [{ type: 'quit' }] }),
};

/** Dressing a board a second time turns it back the way that its activity has it. */
function placeCommand({ name, aliases, key, argument, summary, isRoot, route }: Place): CommonCommand {
  return {
    name,
    aliases,
    key,
    label: key && name,
    argument,
    group: 'go',
    summary,
    run: ({ board }, words, _now, settings) => ({
      effects: [
        {
          type: isRoot ? 'restart' : 'open',
          activity: { ...route, words, from: key && board && dressed(board, settings) } as Route,
        },
      ],
    }),
  };
}

/** Takes in the effects that are the shell's own, and passes on the rest. */
function absorb(shell: Shell, effects: readonly Effect<unknown>[] = []): ShellStep {
  let state = shell;
  const passed = effects.map((effect): Effect<unknown> => {
    if (effect.type === 'notice') {
      state = { ...state, notice: effect.message };
      return say(effect.message);
    }
    if (effect.type === 'ask') state = { ...state, question: effect.question, onYes: undefined };
    return effect;
  });
  return { state, effects: passed };
}

function answerTo(question: Question | undefined, text: string): string | undefined {
  const typed = text.toLowerCase();
  const answer = question?.choices.find(({ label, aliases = [] }) =>
    [label.toLowerCase(), label[0].toLowerCase(), ...aliases].includes(typed),
  );
  return answer?.command;
}

function sayPage({ title, blocks, menu }: Page): Effect<never> {
  return { type: 'say', blocks: menu ? [...blocks, menuBlock({ heading: title, ...menu })] : blocks };
}

function dressed(board: BoardView, settings: Settings): BoardView {
  const isMate = !board.edited && board.position.isCheckmate();
  return {
    ...board,
    ...(isMate && { marks: [], shapes: mateShapes(board.position) }),
    ...(settings.blindfold && board.isLive && { hides: 'pieces' }),
    orientation: settings.flip ? opposite(board.orientation) : board.orientation,
    lastMove: settings.highlight ? board.lastMove : undefined,
    chances: settings.bar ? board.chances : undefined,
  };
}

/** Away from a board, a capital letter is the start of a name or a search. */
const withoutLetter = (command: CommonCommand): CommonCommand =>
  /^[A-Z]$/.test(command.key ?? '') ? { ...command, key: undefined, label: undefined } : command;

function covered(view: View, { title, blocks, menu, isBesideBoard }: Page): View {
  const page = { panel: { title, blocks }, menu };
  if (isBesideBoard) return { ...view, ...page };
  // Keys such as Page Down now move through the page, and not through the game under it.
  const commands = view.commands.map((command) =>
    command.key?.length === 1 ? command : { ...command, key: undefined },
  );
  return { title, commands, ...page };
}

/** What works in every activity, besides the shell's own commands. */
interface Everywhere {
  readonly places: readonly Place[];
  readonly commands?: readonly CommonCommand[];
}

class ShellActivity implements Activity<Shell, unknown> {
  private readonly common: readonly CommonCommand[];

  constructor(
    private readonly activity: AnyActivity,
    canGoBack: boolean,
    { places, commands = [] }: Everywhere,
  ) {
    this.common = [
      ...(canGoBack ? [BACK] : []),
      ...commands,
      ...places.map(placeCommand),
      ...SETTING_COMMANDS,
      ...HELP_COMMANDS,
      ...QUERIES,
      QUIT,
    ];
  }

  start(now: number, settings: Settings): ShellStep {
    const { state, effects } = this.activity.start(now, settings);
    return absorb({ inner: state }, effects);
  }

  update(shell: Shell, event: unknown, now: number, settings: Settings): ShellStep {
    if (event instanceof Failure) {
      return absorb(shell, [{ type: 'notice', message: { text: event.message, tone: 'bad' } }]);
    }
    if (event instanceof LateReply) {
      const { reply } = event;
      if (!reply.page) return absorb(shell, reply.effects);
      return this.answer(shell, reply, this.whole(this.activity.view(shell.inner, now, settings), settings), settings);
    }
    if (event instanceof OfferMade) {
      const { question, onYes, warnings } = event.offer;
      return absorb({ ...shell, question: { text: question, choices: YES_OR_NO }, onYes }, warnings);
    }
    if (isPaste(event) || (isLine(event) && isFen(event.text.trim())))
      return this.paste(shell, event.text, now, settings);
    return isLine(event) ? this.read(shell, event.text.trim(), now, settings) : this.pass(shell, event, now, settings);
  }

  view(shell: Shell, now: number, settings: Settings): View {
    const under = this.whole(this.activity.view(shell.inner, now, settings), settings);
    const view = shell.page ? covered(under, shell.page(under, settings)) : under;
    // Where there is nothing to go back to, `back` still puts a page or a notice away.
    const canDismiss = (shell.page || shell.notice) && !view.commands.some(({ name }) => name === BACK.name);
    const commands = canDismiss ? [...view.commands, { ...BACK, label: shell.page && BACK.label }] : view.commands;
    return { ...view, commands, question: shell.question ?? view.question, notice: shell.notice ?? view.notice };
  }

  private commonFor(view: View): readonly CommonCommand[] {
    const common = offered(this.common, view).filter(({ name }) => !view.commands.some((own) => own.name === name));
    // The key to the analysis board is not advertised on that board, or where it would be refused.
    if (view.isAnalysis || view.isHelpOff)
      return common.map((one) => (one.name === ACTIONS.analyse.name ? { ...one, label: undefined } : one));
    return view.board ? common : common.map(withoutLetter);
  }

  private whole(view: View, settings: Settings): View {
    const commands = [...view.commands, ...this.commonFor(view)];
    return { ...view, board: view.board && dressed(view.board, settings), commands };
  }

  private pass(shell: Shell, event: unknown, now: number, settings: Settings): ShellStep {
    const { state, effects } = this.activity.update(shell.inner, event, now, settings);
    return absorb({ ...shell, inner: state }, withJargonExplained(effects, settings));
  }

  private paste({ inner }: Shell, text: string, now: number, settings: Settings): ShellStep {
    const { board, isAnalysis } = this.activity.view(inner, now, settings);
    // An activity is pure, so a move can be tried and its effects dropped.
    const takesBothSides = (move: string): boolean => {
      const { state } = this.activity.update(inner, { type: 'line', text: move }, now, settings);
      const after = this.activity.view(state, now, settings).board;
      return after?.isMovable === true && after.position.turn !== board?.position.turn;
    };
    const reading = readPaste(text, { board, letters: lettersOf(settings), takesBothSides });
    return absorb({ inner }, ['kind' in reading ? makeOffer(reading, isAnalysis) : reading]);
  }

  private read(shell: Shell, typed: string, now: number, settings: Settings): ShellStep {
    const own = this.activity.view(shell.inner, now, settings);
    // Line mode only prints a page, so the numbers of the menu under it still hold.
    const under = shell.page && numberedChoice(own.menu, typed);
    const picked = under && !this.view(shell, now, settings).menu ? under : typed;
    const text = answerTo(shell.question ?? own.question, typed) ?? picked;
    const cleared = { inner: shell.inner };
    if (shell.onYes && text === YES) return { state: cleared, effects: [shell.onYes] };
    const isBack = text.toLowerCase() === BACK.name;
    if (isBack && (shell.question || shell.page)) return { state: cleared, effects: [UNCHANGED] };
    const isOwn = findCommand(own.commands, text) || (isBack && own.question);
    const found = isOwn ? undefined : findCommand(this.commonFor(own), text);
    if (!found)
      return isBack && !isOwn
        ? { state: cleared, effects: [UNCHANGED] }
        : this.pass(cleared, { type: 'line', text: lineInEnglish(text, own, lettersOf(settings)) }, now, settings);
    const view = this.whole(own, settings);
    return this.answer(shell, found.command.run(view, found.argument, now, settings), view, settings);
  }

  private answer(shell: Shell, { page, effects = [] }: Reply, view: View, settings: Settings): ShellStep {
    const said = page ? [sayPage(page(view, settings))] : [];
    const kept = effects.some(({ type }) => type === 'settings') ? shell.page : undefined;
    return absorb({ inner: shell.inner, page: page ?? kept }, [...said, ...effects]);
  }
}

export const withShell = (activity: AnyActivity, canGoBack: boolean, everywhere: Everywhere): AnyActivity =>
  new ShellActivity(activity, canGoBack, everywhere);
