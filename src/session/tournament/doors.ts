/** The list, the set-up and the hall all lead to one another, so each loads the others when they are wanted. */
import type { Loader } from '../activity.ts';

export const toList: Loader = async (services) => (await import('./list.ts')).openList(services);
export const toSetup: Loader = async (services) => (await import('./setup.ts')).openSetup(services);
