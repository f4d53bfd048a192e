/** How the moments of a volley that are not moves look and sound. */
import { allSeats } from '../../../../match/rules';
import type { Script } from '../../../../presentation/timeline';
import { easeIn } from '../../../../presentation/tween';
import { tempoAfter } from '../../driver/pace';
import { type CueOf, onEachBeat, tellCue } from '../../model/race-cues';
import { startClocks } from '../../model/race-model';
import type { VolleyCue } from '../../protocol';
import { seatsWithDice } from '../../rules/position';
import { LIFT_SECONDS } from '../pieces/sprites';
import { liftDice } from '../show-throw';
import { risingTick } from '../sounds';
import { CARRY_HEIGHT } from './paw-moves';
import { showRaccoon, type VolleyContext } from './volley-context';

/** As a share of the lid's half turn. It only heaves, as the slots must stay under a pointer that is on its way. */
const SLAM_TILT = 0.009;
/** Seconds from a change until it is seen: half a frame to wait for the next one, and a frame to show it. */
const DISPLAY_LATENCY = 0.025;
/** Online, the picture's wait counts as network delay, and the server makes up for only so much. */
const MAX_TONE_LEAD = 0.25;

function countDown(context: VolleyContext, { ms, watched }: CueOf<'countdown'>): void {
  const { view } = context.hud.getState();
  const throwers = seatsWithDice(view);
  liftDice(context, view, throwers);
  // A round's dice throw themselves.
  if (view.round) context.hud.setState({ hand: null });
  for (const seat of throwers) context.moves.hold(seat, LIFT_SECONDS);
  showRaccoon(context);
  if (watched) context.playCue('lookout');
  const tick = context.session.options.pace === 'rising' ? risingTick(tempoAfter(view.volleys)) : 'tick';
  onEachBeat(context, ms, () => context.playCue(tick));
}

/** Starts the seats' clocks, and tells the host when `origin` was on this screen. */
function startRace(context: VolleyContext, origin: number, limitMs: number, landingsMs?: number[]): void {
  const { timeline, session, clock } = context;
  startClocks(context, origin, limitMs, landingsMs);
  session.send({ type: 'shown', at: clock.now() - (timeline.time - origin) * 1000 });
}

/**
 * The tone and the picture reach the player together. If sound is the slower, the tone is played first and the
 * picture waits for it. Either way, the clocks start on the frame that shows the signal.
 */
export function* showSignal(context: VolleyContext, cue: CueOf<'signal'>): Script {
  const { hud, clock, timeline, sound } = context;
  const toneLead = Math.min(MAX_TONE_LEAD, sound.latency() - DISPLAY_LATENCY);
  if (toneLead > 0) {
    sound.cue('signal');
    yield toneLead;
  }
  tellCue(context, cue);
  clock.nextFrame(() => {
    timeline.advance();
    if (hud.getState().phase !== 'race') return;
    if (toneLead <= 0) sound.cue('signal');
    startRace(context, timeline.time, cue.limitMs);
    context.requestFrame();
  });
}

/** Another page's player has picked their die up, or put it down. */
function showGrab({ sprites, moves }: VolleyContext, { seat, holding }: CueOf<'grab'>): void {
  const die = sprites.inPlay[seat];
  if (!die || !holding) {
    moves.release(seat);
    return;
  }
  const [x, , z] = sprites.positionOf(die);
  moves.hold(seat);
  sprites.lift(die, [x, CARRY_HEIGHT - 1, z], 0.2);
}

export function showCue(context: VolleyContext, cue: Exclude<VolleyCue, { type: 'signal' }>): void {
  const { session, clocks, moves, scenery, timeline, playCue } = context;
  tellCue(context, cue);
  switch (cue.type) {
    case 'countdown':
      countDown(context, cue);
      break;
    case 'hold':
      showRaccoon(context);
      playCue('hold');
      break;
    case 'scramble':
      startRace(context, context.thrownAt, cue.limitMs, cue.landingsMs);
      break;
    case 'fumble':
      moves.recoil(cue.seat);
      playCue('fumble');
      break;
    case 'slam':
      scenery.lid.to(SLAM_TILT, timeline.time, Math.max(cue.ms / 1000, 0.08), easeIn);
      playCue('creak');
      break;
    case 'paused':
      if (clocks) for (const seat of allSeats(context.names.length)) moves.release(seat);
      scenery.lid.to(0, timeline.time, 0.25);
      break;
    case 'photo-finish':
      playCue('photo');
      break;
    // This page's own paws have moved already.
    case 'grab':
      if (!session.seats.includes(cue.seat)) showGrab(context, cue);
      break;
    case 'reach':
      if (clocks && !session.seats.includes(cue.seat))
        moves.reach(cue.seat, cue.action, clocks.origin + cue.atMs / 1000, clocks.startsAt[cue.seat]);
  }
}
