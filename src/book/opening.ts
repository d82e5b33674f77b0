export interface Opening {
  readonly eco: string;
  /** The family, then the variation after a colon: "Sicilian Defence: Najdorf Variation". */
  readonly name: string;
  /** One sentence. */
  readonly idea: string;
  /** SAN from the start, with spaces between, up to the position that bears the name. */
  readonly moves: string;
  /** The last of `moves` is playable but second best: the stronger levels leave it alone. */
  readonly isRisky?: boolean;
}

export interface BookEntry extends Opening {
  /** How play goes on from `moves`, the main line first. */
  readonly lines: readonly string[];
}
