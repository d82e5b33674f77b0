import { KING, roleName } from '../../chess/rules/piece.ts';
import type { Motif } from '../motifs/motif.ts';
import type { Step } from '../step.ts';
import type { Narrator } from './narrator.ts';

function pinInWords(say: Narrator, { use, front, behind }: Extract<Motif, { kind: 'pin' }>): string {
  const [pinned, shielded] = [say.man(front), say.man(behind)];
  if (use === 'makes') return `pins ${pinned} to ${shielded}`;
  return use === 'attacks'
    ? `attacks ${pinned}, pinned to ${shielded}`
    : `works because ${pinned} is pinned to ${shielded}`;
}

/** What the motif's move does, to follow the move's name: "forks Black's king and the rook on a8". */
export function motifInWords(say: Narrator, motif: Motif, step: Step): string {
  switch (motif.kind) {
    case 'back-rank-mate':
      return `traps ${say.man(motif.king)} on the back rank`;
    case 'smothered-mate':
      return `smothers ${say.man(motif.king)} among its own pieces`;
    case 'hanging-piece':
      return `takes ${say.man(motif.victim, 'undefended')}`;
    case 'trapped-piece':
      return `leaves ${say.man(motif.victim)} with no safe square`;
    case 'fork':
      return say.term(`forks ${say.men(motif.targets)}`, `attacks ${say.men(motif.targets)} at once`);
    case 'double-attack':
      return `attacks ${say.man(motif.target)} while threatening ${say.move(motif.mate)}`;
    case 'pin':
      return pinInWords(say, motif);
    case 'skewer': {
      const [front, behind] = [say.man(motif.front), say.man(motif.behind)];
      return say.term(`skewers ${front} and ${behind}`, `attacks ${front}, with ${behind} behind it`);
    }
    case 'discovered-attack':
      return motif.target.role === KING
        ? `uncovers a check from ${say.man(motif.by)}`
        : `uncovers an attack by ${say.man(motif.by)} against ${say.man(motif.target)}`;
    case 'double-check':
      return `gives double check, from ${say.squares(motif.checkers.map(({ square }) => square))}`;
    case 'remove-defender':
      return `removes the ${roleName(motif.defender.role)} that guards ${say.square(motif.guarded)}`;
    case 'deflection':
      return `${motif.isChased ? 'drives' : say.term('deflects', 'pulls')} ${say.man(motif.defender)} away from guarding ${say.square(motif.guarded)}`;
    case 'attraction': {
      const { lured, follow } = motif;
      const sting = lured.role === KING ? 'comes with check' : 'attacks it';
      return `lures ${say.whose(lured.color)} ${roleName(lured.role)} to ${say.square(lured.square)}, where ${say.move(follow)} ${sting}`;
    }
    case 'intermezzo':
      return `${say.term('is an in-between move', 'comes')} before ${say.move(motif.delayed)}`;
    case 'promotion':
      return `makes a new ${roleName(motif.role)} on ${say.square(step.to)}`;
    case 'sacrifice':
      return `${say.term('sacrifices', 'gives up')} the ${roleName(motif.given.role)} on ${say.square(motif.given.square)}`;
  }
}
