/** Attacks, defences, captures and draws. */
import { KING, ROOK, roleName } from '../../chess/rules/piece.ts';
import { fileOf } from '../../chess/rules/square.ts';
import { raysOf } from '../motifs/rays.ts';
import { kingOf, sanOf, worth } from '../step.ts';
import { isOpenFile, isPiece } from '../strategy/features.ts';
import type { Tactic } from '../verify/tactic.ts';
import { lineInWords, type Narrator } from './narrator.ts';
import { fileInWords, mover, type Phrases } from './phrase.ts';
import { stakesInWords } from './tactics.ts';

function threatInWords(say: Narrator, tactic: Tactic): string {
  const [motif] = tactic.motifs.filter(({ ply }) => ply === 0);
  const isMade = motif && (motif.kind === 'pin' ? motif.use === 'makes' : ['fork', 'skewer'].includes(motif.kind));
  const name = isMade && !say.isSimple ? `the ${motif.kind} ` : '';
  const [step] = tactic.steps;
  return step.after.isCheckmate() ? say.move(step) : `${name}${say.move(step)}, ${stakesInWords(say, tactic)}`;
}

export const FORCING_PHRASES = {
  'threatens-mate': (say, { steps: [mate] }) => `threatens mate with ${say.move(mate)}`,
  threatens: (say, { tactic }) => `threatens ${tactic ? threatInWords(say, tactic) : 'to strike'}`,
  parries: (say, { tactic }) => `stops the threat of ${tactic ? threatInWords(say, tactic).split(',')[0] : 'a blow'}`,
  attacks: (say, { men }, { after, us, to }) => {
    const ray = raysOf(after, us).find(
      ({ by, front, behind }) => by.square === to && front.square === men[0].square && isPiece(behind),
    );
    if (ray && men.length === 1 && worth(ray.front) > worth(ray.behind))
      return `attacks ${say.men(men)}, with ${say.man(ray.behind)} behind it`;
    const isDirect = men.some(({ square }) => after.attacksFrom(to).includes(square));
    return `${isDirect ? 'attacks' : say.term('uncovers an attack on', 'opens a line to attack')} ${say.men(men)}`;
  },
  pins: (say, { men: [front, behind] }) => `pins ${say.man(front)} to ${say.man(behind)}`,
  unpins: (say, { men }) => `frees ${say.men(men)} from the pin`,
  presses: (say, { men }) => `${say.vary('puts pressure on', 'takes aim at')} ${say.men(men)}`,
  protects: (say, { men }) => `${say.vary('adds a defender to', 'lends support to')} ${say.men(men)}`,
  checks: (say, { steps: answers }, { after, them, role, to }) => {
    const isOnFile = role === ROOK && fileOf(to) === fileOf(after.kingOf(them)) && isOpenFile(after, fileOf(to));
    const king = `${say.man(kingOf(after, them))}${isOnFile ? ` along the open ${fileInWords(to)}` : ''}`;
    if (answers.length === 1) return `checks ${king}, and forces ${say.move(answers[0])}`;
    return answers.every((answer) => answer.role === KING) ? `checks ${king}, and makes it move` : `checks ${king}`;
  },
  'offers-swap': (say, _, { role, to }) => `offers a trade of ${roleName(role)}s on ${say.square(to)}`,
  'checks-and-attacks': (say, { men }) => `gives check and attacks ${say.men(men)}`,
  'stops-mate': (say, { steps: [mate] }) => `stops the threat of ${say.move(mate)}`,
  escapes: (say, { men }, step) =>
    `${say.vary('moves', 'gets')} ${mover(step)} away from the attack by ${say.men(men)}`,
  guards: (say, { men: [man] }) => `${say.vary('defends', 'protects')} ${say.man(man, 'threatened')}`,
  shields: (say, { men }) => `blocks the attack on ${say.men(men)}`,
  sidesteps: (say, { men }, step) => `takes ${mover(step)} off the line of ${say.men(men)}`,
  'avoids-pitfall': (say, { steps: [other], tactic }) =>
    `${say.vary('gets out of check', 'answers the check')}: ${sanOf(other)} would allow ${tactic ? threatInWords(say, tactic) : 'a blow'}`,
  'meets-check': (say, { men }, { role, to }) =>
    role === KING
      ? say.vary(
          `steps out of the check from ${say.men(men)}`,
          `takes the king out of check, to ${say.square(to)}`,
          'moves the king out of check',
        )
      : `blocks the check from ${say.men(men)}`,

  recaptures: (say, _, { to }) =>
    `${say.term(say.vary('recaptures', 'takes back'), 'takes back')} on ${say.square(to)}`,
  levels: (say, { men }) => `takes ${say.men(men)}, and material is level`,
  trades: (say, { men: [victim] }, { role, to }) =>
    `trades ${role === victim.role ? `${roleName(role)}s` : `a ${roleName(role)} for a ${roleName(victim.role)}`} on ${say.square(to)}`,
  captures: (say, { men }) => `takes ${say.men(men)}`,
  'stays-safe': (say, { men }, step) =>
    men.length > 0
      ? `${say.vary('puts', 'places')} ${mover(step)} where ${say.men(men)} ${say.vary('guards', 'protects')} it`
      : `finds ${mover(step)} a square that nothing attacks`,
  'gives-dearer': (say, { men, steps }, step) =>
    `gives up ${mover(step)} for ${say.men(men)}${steps.length > 0 ? `, after ${lineInWords(steps)}` : ''}`,
  'hunts-bishop': (say, { men }) => `goes after ${say.men(men)}`,
  'takes-dearer': (say, { men }, { role }) => `takes ${say.men(men)} for a ${roleName(role)}`,
  promotes: (say, _, { man }) => `promotes the pawn to a ${roleName(man.role)} on ${say.square(man.square)}`,
  sacrifices: (say, _, step) =>
    `${say.term('sacrifices', 'gives up')} ${mover(step)} ${step.victim ? `for ${say.man(step.victim)}` : `on ${say.square(step.to)}`}, and gets enough play for it`,
  zugzwang: (say, _, { them }) =>
    say.term(
      `puts ${say.side(them)} in zugzwang: any move makes things worse`,
      `makes ${say.side(them)} move, when any move makes things worse`,
    ),
  stalemates: (say, _, { after, them }) =>
    `is stalemate, a draw: ${say.man(kingOf(after, them))} is not in check, and nothing can move`,
  'seeks-stalemate': (_say, { steps }) => `draws by stalemate after ${lineInWords(steps.slice(1))}`,
  perpetual: (say, { steps }) =>
    `draws by ${say.term('perpetual check', 'checking again and again')}: ${lineInWords(steps.slice(1, 7))}`,
  repeats: () => 'repeats the position for the third time: a draw',
  'runs-out': () => 'completes fifty moves with no capture or pawn move: a draw',
  'ends-drawn': () => 'leaves neither side a way to mate: a draw',
} satisfies Phrases;
