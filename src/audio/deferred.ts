/** What a first throw doesn't need, gathered so that the page fetches it in one import. */
export { createBackgroundPlayer } from './background-player';
export { DEFERRED_CUES } from './deferred-cues';
