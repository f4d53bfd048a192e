/** What players have achieved, for the backup and for the menus that offer earned finishes. */
export { finishesFor, mergeProgress } from './dice/challenges/progress';
export { progress } from './dice/challenges/stored-progress';
