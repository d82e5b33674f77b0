import * as v from 'valibot';
import { type Account, type AccountShelf, isSameAccount, SITES } from '../records/accounts.ts';
import { type Documents, plainFormat } from './documents.ts';

const FILE = 'accounts.json';
const ACCOUNT = v.object({
  site: v.picklist(SITES),
  name: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  since: v.optional(v.pipe(v.number(), v.safeInteger())),
  month: v.optional(v.string()),
  etag: v.optional(v.pipe(v.string(), v.regex(/^[ -~]*$/))),
});
const FORMAT = plainFormat(1, v.object({ accounts: v.array(ACCOUNT) }));

export class Accounts implements AccountShelf {
  constructor(private readonly documents: Documents) {}

  list(): Account[] {
    return this.documents.read(FILE, FORMAT)?.accounts ?? [];
  }

  put(account: Account): void {
    this.replace(account, [account]);
  }

  delete(account: Account): void {
    this.replace(account, []);
  }

  private replace(account: Account, others: readonly Account[]): void {
    this.documents.update(FILE, FORMAT, (file) => ({
      accounts: [...(file?.accounts ?? []).filter((known) => !isSameAccount(known, account)), ...others],
    }));
  }
}
