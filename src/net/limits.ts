/** What a server allows. docs/online.md states these for players. */
export const LIMITS = {
  /** One message on a socket, or one request's body. */
  messageBytes: 2048,
  messagesASecond: 40,
  nameLength: 40,
  peopleARoom: 20,
  roomsAnAddress: 10,
  roomsAProcess: 400,
  requestsAMinute: 120,
  wrongCodesAMinute: 10,
  emoteEveryMs: 1000,

  roomLifeMs: 12 * 3_600_000,
  emptyRoomMs: 600_000,
  /** Outside a match, for how long someone who dropped keeps their place. */
  lobbyAwayMs: 120_000,
  /** For how long a guest must have been ready to start without the host. */
  patienceMs: 120_000,
  /** For pages to load the table. */
  loadingMs: 15_000,
  /** Before a bot takes over from someone who dropped. A race can't wait as a turn can. */
  awayMs: 20_000,
  awayInRaceMs: 1000,
  turnMs: 45_000,
  /** At this many in one match, the bot keeps the seat. */
  timeOuts: 5,
};

export type Limits = typeof LIMITS;

/** A server says something at least this often, so that a page can tell a dead line from a quiet one. */
export const PULSE_MS = 5000;
