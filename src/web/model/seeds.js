/** Seeds, from which the service draws the same secret or riddle every time. */

export const randomSeed = () => Math.random().toString(36).slice(2, 10);
