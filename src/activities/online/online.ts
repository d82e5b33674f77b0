import type { MatchTerms } from '../../board/venue/match-terms.ts';
import type { Venue } from '../../board/venue/venue.ts';

/** A site on which strangers can be played. `src/net/lichess` implements this port. */
export interface Online extends Venue {
  /** The terms of the seek that is open, unless it is by correspondence. */
  readonly seeking: MatchTerms | undefined;
  /** Set while the connection is down. */
  readonly trouble: string | undefined;
  /** Resolves once the site has the seek. The game comes as news. */
  seek(terms: MatchTerms): Promise<void>;
}
