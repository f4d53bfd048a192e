/** How throws and presses travel to a server. No message can name a face, or another player's seat. */
import * as z from 'zod/mini';
import type { NetworkAdapter, ServerAdapter } from '../../match/network';
import { refuse, type Seat } from '../../match/rules';
import { seatNumber, wholeNumber } from '../../match/schema';
import { decodeClip, encodeClip } from '../../physics/clip-codec';
import type { Clip } from '../../physics/types';
import { createTurnClient, createVolleyClient } from './client-adapters';
import { createLagCompensation } from './driver/lag-compensation';
import type { ThrowInput, ThrowMessage, TurnTypes, VolleyTypes } from './protocol';
import { gestureSchema } from './schemas';

const count = wholeNumber(0, 1_000_000);
const UNKNOWN_TYPE = { error: 'a kind of message that this server knows' };
const clipCodec = { encode: encodeClip, decode: decodeClip, secondsOf: (clip: Clip) => clip.seconds };

const throwSchema = z.object({
  type: z.literal('throw'),
  after: count,
  gesture: z.optional(gestureSchema),
  colour: z.optional(seatNumber),
});

const flag = z.boolean({ error: 'true or false' });

const raceSchemas = [
  z.object({ type: z.literal('grab'), holding: flag }),
  z.object({ type: z.literal('shown'), race: count }),
  z.object({
    type: z.literal('press'),
    race: count,
    action: z.enum(['dash', 'dump'], { error: 'one of dash, dump' }),
    ms: z.number({ error: 'a number' }).check(z.gte(0, { error: 'a time of 0 or more' })),
    slot: z.optional(wholeNumber(1, 6)),
    carried: z.optional(flag),
  }),
] as const;

function toThrowInput(
  seat: Seat,
  { after, gesture, colour }: ThrowMessage,
  moves: number,
): ThrowInput | null {
  return after === moves ? { type: 'throw', seat, gesture, colour } : null;
}

export const turnNetwork: NetworkAdapter<TurnTypes> = {
  messageSchema: z.discriminatedUnion('type', [throwSchema], UNKNOWN_TYPE),
  clipCodec,
  createClient: createTurnClient,
  createServer: () => ({
    toInput: (seat, message, { moves }) => ({ ok: true, input: toThrowInput(seat, message, moves) }),
  }),
};

function createVolleyServer(inputWatermark: () => number): ServerAdapter<VolleyTypes> {
  const lag = createLagCompensation(inputWatermark);
  return {
    lag,
    toInput(seat, message, { now, moves }) {
      if (message.type === 'throw') return { ok: true, input: toThrowInput(seat, message, moves) };
      if (message.type === 'grab') return { ok: true, input: { ...message, seat } };
      if (message.type === 'shown') {
        lag.shown(seat, message.race, now);
        return { ok: true, input: null };
      }
      const at = lag.timeOf(seat, message.race, message.ms, now);
      if (at === 'impossible') return refuse({ code: 'impossible-time', ms: message.ms });
      const { action, slot, carried } = message;
      return { ok: true, input: at === 'stale' ? null : { type: 'press', seat, action, at, slot, carried } };
    },
  };
}

export const volleyNetwork: NetworkAdapter<VolleyTypes> = {
  messageSchema: z.discriminatedUnion('type', [throwSchema, ...raceSchemas], UNKNOWN_TYPE),
  clipCodec,
  createClient: createVolleyClient,
  createServer: createVolleyServer,
};
