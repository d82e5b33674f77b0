/**
 * No activity imports another. It asks for a route, such as `{ to: 'learn', lesson: 'fork' }`, and the table in
 * `cli/routes.ts` says which folder answers it.
 */

/**
 * What each route may ask for, by its name. Empty here, since the app knows no activity: each adds its own entry from
 * its `open.ts`, by `declare module`.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from other files
export interface Requests {}

export type Route = { [To in keyof Requests]: { readonly to: To } & Requests[To] }[keyof Requests];

/** A route that is also a command, and works everywhere. */
export interface Place {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** What may follow the name, as help shows it. It reaches the activity as the request's `words`. */
  readonly argument?: string;
  readonly aliases?: readonly string[];
  /** With a key, it opens from any board, which reaches the activity as the request's `from`. */
  readonly key?: string;
  /** Going there closes every other activity. */
  readonly isRoot?: boolean;
  readonly route: Route;
}
