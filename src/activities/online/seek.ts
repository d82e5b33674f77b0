import type { CommonCommand } from '../../app/shell/page.ts';
import { errandCommand } from '../../board/venue/challenges.ts';
import { parseMatchTerms, termsInWords } from '../../board/venue/match-terms.ts';
import type { Online } from './online.ts';

export const seekCommand = (online: Online): CommonCommand =>
  errandCommand(
    { name: 'seek', argument: '[TIME] [rated]', summary: 'Find an opponent: `seek 10+5 rated`, `seek 3 days`' },
    async (words) => {
      const terms = parseMatchTerms(words, online.usualTerms);
      await online.seek(terms);
      if (terms.days)
        return `Your seek is posted: ${termsInWords(terms)}. It stays on Lichess until somebody takes it.`;
      return online.seeking && `Looking for an opponent: ${termsInWords(terms)}. \`cancel\` stops it.`;
    },
  );
