/** Why a server can't save its rooms. A room waits until it can, so that no move is ever taken back. */
const CAUSES = {
  'disk-full': 'its disk is full',
  'disk-fault': "it can't write to its data folder",
  'no-redis': "it can't reach its Redis database",
  'redis-refuses': 'its Redis database refuses to save',
};

export type SaveProblem = keyof typeof CAUSES;

export function describeSaveProblem(problem: SaveProblem): string {
  return `The server can't save the game, because ${CAUSES[problem]}.`;
}
