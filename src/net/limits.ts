/** What a server allows. docs/manual/online.md states these for players. */
export const LIMITS = {
  /** Of one message on a socket, or one request's body. */
  maxMessageBytes: 2048,
  messagesPerSecond: 40,
  maxNameLength: 40,
  peoplePerRoom: 20,
  roomsPerAddress: 10,
  roomsPerProcess: 400,
  requestsPerMinute: 120,
  wrongCodesPerMinute: 10,
  /** Between one person's emotes, or the things that they throw into the alley. */
  emoteIntervalMs: 1000,

  maxRoomAgeMs: 12 * 3_600_000,
  /** How long a room stays open with nobody connected. */
  emptyRoomMs: 600_000,
  /** How long a disconnected person keeps their place, unless they are in a match. */
  keepPlaceMs: 120_000,
  /** How long a guest must have been ready before they may start without the host. */
  guestStartAfterMs: 120_000,
  /** The least time between a cup's games, so that the big screen shows the standings. The host may cut it short. */
  cupBreakMs: 12_000,
  /** How long a match waits for pages to load it. */
  loadingMs: 15_000,
  /** How long after a disconnection a bot takes over the seat, and a guest takes over as host. */
  takeoverMs: 20_000,
  /** The bot takes over sooner in a game of reactions, which doesn't wait for anyone's turn. */
  timedGameTakeoverMs: 1000,
  turnMs: 45_000,
  /** After running out of time this often in one match, a person loses the seat to the bot. */
  maxTimeOuts: 5,
};

export type Limits = typeof LIMITS;

/** The server sends a message about this often, so that a page can tell a dead connection from a quiet one. */
export const HEARTBEAT_MS = 1000;
