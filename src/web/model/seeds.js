/** Seeds, from which the service draws the same secret or riddle every time. */

/** In UTC, so that everyone has the same riddle at the same moment. */
export const today = () => new Date().toISOString().slice(0, 10);

export const randomSeed = () => Math.random().toString(36).slice(2, 10);
