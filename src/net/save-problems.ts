/** Why a server can't save its rooms. A room waits until it can, so that no move is ever taken back. */
export type SaveProblem = 'disk-full' | 'disk-fault' | 'no-redis' | 'redis-refuses';
