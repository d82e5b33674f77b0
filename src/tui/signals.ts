/** Each saves the game and ends the program. Node takes one that the platform lacks for an event that never comes. */
export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK', 'SIGXCPU'] as const;

export const hasJobControl = (): boolean => process.platform !== 'win32';
