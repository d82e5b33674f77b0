/** The two ways to play puzzles for a score. The command line imports this, so it loads no puzzle. */

export const CHALLENGES = {
  run: {
    title: 'Timed run',
    summary: 'As many as you can in three minutes',
    rules: 'You have three minutes from your first move. The third miss or skip ends the run.',
    names: /^(run|timed|timed[ -]run)$/i,
    best: 'bestRun',
  },
  streak: {
    title: 'Streak',
    summary: 'Harder and harder, until you miss one',
    rules: 'The puzzles get harder, and one wrong move ends the streak. You may skip one.',
    names: /^streak$/i,
    best: 'bestStreak',
  },
} as const;

export type ChallengeId = keyof typeof CHALLENGES;
export const CHALLENGE_IDS = Object.keys(CHALLENGES) as ChallengeId[];

export const parseChallenge = (text: string): ChallengeId | undefined =>
  CHALLENGE_IDS.find((id) => CHALLENGES[id].names.test(text.trim()));
