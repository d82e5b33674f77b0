import { InputError } from '../chess/errors.ts';
import type { AnyActivity, Opener } from './activity.ts';
import type { Place, Requests, Route } from './routes.ts';
import type { Services } from './services.ts';

export interface Destination<Request> {
  /** The activity's `open.ts`, which is loaded when it is first wanted. */
  load(): Promise<{ open(request: Request, services: Services): Promise<Opener> | Opener }>;
  readonly place?: Omit<Place, 'route' | 'name'> & { readonly name?: string };
}

export type RouteTable = { readonly [To in keyof Requests]: Destination<Requests[To]> };

export function placesIn(table: RouteTable): Place[] {
  return Object.entries(table).flatMap(([to, { place }]) =>
    place ? [{ name: to, ...place, route: { to } as Route }] : [],
  );
}

export const isActivity = (opener: Opener): opener is AnyActivity => 'update' in opener;

/** Follows loaders and routes, which may lead to others, until there is an activity. */
export async function activityOf(opener: Opener, table: RouteTable, services: Services): Promise<AnyActivity> {
  if (isActivity(opener)) return opener;
  if (typeof opener === 'function') return activityOf(await opener(services), table, services);
  const why = services.forbids?.(opener);
  if (why) throw new InputError(why);
  const { open } = await (table[opener.to] as Destination<Route>).load();
  return activityOf(await open(opener, services), table, services);
}
