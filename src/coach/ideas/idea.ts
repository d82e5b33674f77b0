import type { Square } from '../../chess/rules/square.ts';
import type { Man, Step } from '../step.ts';
import type { MatingPattern } from './mating-patterns.ts';
import type { Edge, Trade } from './trade-edge.ts';

/** What was seen on the board. Men stand where they are after the move, unless a comment says otherwise. */
export type Evidence =
  | ({ readonly kind: 'mate' } & MatingPattern)
  /** `queen` is her move to the rook's file if the king steps back, where that threatens mate. */
  | { readonly kind: 'greek-gift'; readonly queen?: Step }
  | { readonly kind: 'legal-trap'; readonly queen: Man }
  /** The defender takes back on `first`, and so lets go of `second`. */
  | { readonly kind: 'overloading'; readonly defender: Man; readonly first: Square; readonly second: Square }
  /** With `threat`, the line does not carry the blow out, as the other side pays to stop it. */
  | {
      readonly kind: 'interference';
      readonly defender: Man;
      readonly guarded: Square;
      readonly block: Square;
      readonly threat?: Step;
    }
  /** `follower` goes to the square that the move left, or over it. */
  | { readonly kind: 'clearance'; readonly follower: Man }
  /** The exchange of pawns opens a file for the mover's rooks, or leaves it a passed pawn. */
  | { readonly kind: 'pawn-break'; readonly target: Man; readonly file?: number; readonly passer?: Square }
  /** `target` stands where it did before the move, which may take it. */
  | { readonly kind: 'undermine'; readonly target: Man; readonly supported: Man }
  /** `target` is the pawn of the king's cover that the move attacks. */
  | { readonly kind: 'pawn-storm'; readonly king: Man; readonly target?: Man }
  | { readonly kind: 'minority-attack'; readonly target: Man; readonly lever: Square }
  | { readonly kind: 'blockade'; readonly pawn: Man; readonly isPassed: boolean }
  | { readonly kind: 'open-diagonal'; readonly bishop: Man; readonly end: Square }
  | { readonly kind: 'good-trade'; readonly trade: Trade; readonly edge: Edge; readonly isOffer: boolean }
  /** In these two, the edge is the opponent's. */
  | { readonly kind: 'bad-trade'; readonly trade: Trade; readonly edge: Edge }
  | { readonly kind: 'keep-pieces'; readonly trade: Trade; readonly edge?: Edge; readonly isBetter: boolean }
  /** `runner` stands where it did before the move. */
  | { readonly kind: 'breakthrough'; readonly runner: Man; readonly given: number; readonly queening: Square }
  /** The mover's pawn leaves the king outside its square, or the mover's king steps inside. */
  | { readonly kind: 'pawn-square'; readonly pawn: Man; readonly corners: readonly Square[] }
  | { readonly kind: 'key-squares'; readonly pawn: Man; readonly keys: readonly Square[]; readonly goal: Square }
  | { readonly kind: 'opposition'; readonly form: 'direct' | 'distant' | 'diagonal'; readonly isWinning: boolean }
  | { readonly kind: 'triangulation'; readonly corners: readonly Square[]; readonly isComplete: boolean }
  | { readonly kind: 'reti'; readonly chased: Man; readonly supported: Man }
  | { readonly kind: 'lucena'; readonly stage: 'drive' | 'lift' | 'walk' | 'block'; readonly pawn: Man }
  | { readonly kind: 'philidor'; readonly stage: 'fence' | 'drop' | 'check'; readonly pawn: Man }
  /** `pawn` stands where it does once only it and the bishop are left. */
  | { readonly kind: 'wrong-bishop'; readonly use: 'corner' | 'simplify' | 'shut-out'; readonly pawn: Man }
  /** A desperado offers itself with check after check, an offer draws by force, and a trap only if it is taken. */
  | { readonly kind: 'stalemate'; readonly trick: 'desperado' | 'offer' | 'trap' }
  /** A queen would stalemate at once, or by taking the piece that gives `check`. */
  | { readonly kind: 'underpromotion'; readonly check?: Step };

export type Idea = Evidence & {
  /** The line that shows the idea, from the move on. Where it accepts a sacrifice, it need not be best play. */
  readonly steps: readonly Step[];
  /**
   * The points of Win% that go with the idea: what the move gains on a pass or, for a mate or an ending's
   * technique, the gap between the result that it gets and the one that it avoids.
   */
  readonly size: number;
};

export type IdeaOf<Kind extends Idea['kind']> = Extract<Idea, { kind: Kind }>;
