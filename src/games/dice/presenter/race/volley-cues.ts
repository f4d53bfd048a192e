/** The moments of a volley that are not moves. */
import { allSeats, type Seat } from '../../../../match/rules';
import type { Script } from '../../../../presentation/timeline';
import { easeIn } from '../../../../presentation/tween';
import { LOCK_MS, tempoAfter } from '../../driver/pace';
import { describeMargin, mistakeOf } from '../../model/notes';
import type { VolleyCue } from '../../protocol';
import { holders, seatsWithDice } from '../../rules/position';
import { say, showBanner, updateSeat } from '../context';
import { LIFT_SECONDS } from '../pieces/sprites';
import { liftDice } from '../show-throw';
import { risingTick, SOUNDS } from '../sounds';
import { CARRY_HEIGHT } from './paw-moves';
import { showNote, showRaccoon, type VolleyContext } from './volley-context';

type CueOf<Type extends VolleyCue['type']> = VolleyCue & { type: Type };

/** As a share of the lid's half turn. It only heaves, as the slots must stay under a pointer that is on its way. */
const SLAM_TILT = 0.009;
const COUNT_FROM = 3;
/** Seconds from a change until it is seen: half a frame to wait for the next one, and a frame to show it. */
const DISPLAY_LATENCY = 0.025;
/** Online, the picture's wait counts as network delay, and the server makes up for only so much. */
const MAX_TONE_LEAD = 0.25;
/** The rising pace's banners, by the number of volleys thrown. */
const TEMPO_BANNERS: Record<number, string> = { 5: 'Faster!', 10: 'Faster still!', 14: 'Top speed!' };

function countDown(context: VolleyContext, { ms, watched }: CueOf<'countdown'>): void {
  const { hud, race, timeline, session } = context;
  const { view } = hud.getState();
  const rises = session.options.pace === 'rising';
  const throwers = seatsWithDice(view);
  context.clocks = null;
  liftDice(context, view, throwers);
  for (const seat of throwers) context.moves.hold(seat, LIFT_SECONDS);
  hud.setState({ phase: 'countdown', caption: null });
  race.setState({ countdownMs: ms, watched });
  showRaccoon(context);
  if (watched) {
    context.playCue('lookout');
    context.announce('The raccoon is watching.');
  }
  const title = rises && TEMPO_BANNERS[view.volleys];
  if (title) showBanner(context, { kind: 'tempo', title }, 1.4);
  for (let beat = 0; beat < COUNT_FROM; beat++) {
    timeline.later(((ms / 1000) * beat) / COUNT_FROM, () => {
      if (hud.getState().phase !== 'countdown') return;
      race.setState({ count: COUNT_FROM - beat });
      context.playCue(rises ? risingTick(tempoAfter(view.volleys)) : 'tick');
    });
  }
}

/** A lock runs from the fumble or from the start of the seat's clock, whichever is later. */
function unlockLater(context: VolleyContext, seat: Seat): void {
  const { race, timeline, clocks } = context;
  const fumbles = (): number => race.getState().locked.filter((other) => other === seat).length;
  const before = fumbles();
  if (!clocks) return;
  timeline.later(Math.max(0, clocks.startsAt[seat] - timeline.time) + LOCK_MS / 1000, () => {
    if (fumbles() !== before || context.clocks !== clocks) return;
    race.setState(({ locked }) => ({ locked: locked.filter((other) => other !== seat) }));
  });
}

/** Starts each seat's clock, `startsMs` after `origin`. The host is told when `origin` was on this screen. */
function startClocks(context: VolleyContext, origin: number, startsMs: number[], limitMs: number): void {
  const { hud, race, timeline, session, clock } = context;
  const limit = limitMs / 1000;
  const startsAt = startsMs.map((ms) => origin + ms / 1000);
  const clocks = { origin, startsAt, closesAt: startsAt.map((at) => at + limit), limit };
  context.clocks = clocks;
  for (const seat of holders(hud.getState().view)) {
    timeline.later(startsAt[seat] - timeline.time, () => {
      if (context.clocks !== clocks) return;
      race.setState(({ landed }) => ({ landed: [...landed, seat] }));
      if (session.seats.includes(seat)) context.onClockStart();
      else context.moves.creep(seat);
    });
  }
  session.send({ type: 'shown', at: clock.now() - (timeline.time - origin) * 1000 });
}

function startScramble(context: VolleyContext, { landingsMs, limitMs }: CueOf<'scramble'>): void {
  const { hud, timeline, session } = context;
  hud.setState({ phase: 'scramble' });
  startClocks(context, context.thrownAt, landingsMs, limitMs);
  const { clocks } = context;
  // People who share a screen would take each other's sound for their own.
  const [seat, ...others] = session.seats;
  if (others.length > 0 || !hud.getState().view.held[seat] || !clocks) return;
  timeline.later(
    clocks.startsAt[seat] - timeline.time,
    () => context.clocks === clocks && context.playCue(SOUNDS.landed),
  );
}

/**
 * The tone and the picture reach the player together. If sound is the slower, the tone is played first and the
 * picture waits for it. Either way, the clocks start on the frame that shows the signal.
 */
export function* showSignal(context: VolleyContext, { limitMs }: CueOf<'signal'>): Script {
  const { hud, race, clock, timeline, sound } = context;
  const toneLead = Math.min(MAX_TONE_LEAD, sound.latency() - DISPLAY_LATENCY);
  if (toneLead > 0) {
    sound.cue('signal');
    yield toneLead;
  }
  hud.setState({ phase: 'race' });
  clock.nextFrame(() => {
    timeline.advance();
    if (hud.getState().phase !== 'race') return;
    if (toneLead <= 0) sound.cue('signal');
    startClocks(
      context,
      timeline.time,
      context.names.map(() => 0),
      limitMs,
    );
    for (const seat of race.getState().locked) unlockLater(context, seat);
    context.requestFrame();
  });
}

function fumble(context: VolleyContext, cue: CueOf<'fumble'>): void {
  const { view, phase } = context.hud.getState();
  showNote(context, cue.seat, { type: 'fumble', mistake: mistakeOf(view, phase === 'scramble', cue) });
  context.race.setState(({ locked }) => ({ locked: [...locked, cue.seat] }));
  context.moves.recoil(cue.seat);
  context.playCue('fumble');
  unlockLater(context, cue.seat);
}

function slam(context: VolleyContext, { ms, closesMs }: CueOf<'slam'>): void {
  const { clocks, scenery, timeline } = context;
  if (clocks) clocks.closesAt = closesMs.map((closeMs) => clocks.origin + closeMs / 1000);
  context.race.setState({ lidFalling: true });
  scenery.lid.to(SLAM_TILT, timeline.time, Math.max(ms / 1000, 0.08), easeIn);
  context.playCue('creak');
}

/** A DASH that came after the volley had ended still learns by how much it lost. */
function addMargin(context: VolleyContext, { loser, byMs }: CueOf<'beaten'>): void {
  const { note } = context.hud.getState().seats[loser];
  if (note?.type !== 'dumped' || note.cause?.kind !== 'beaten' || note.cause.behindMs !== undefined) return;
  showNote(context, loser, { ...note, cause: { ...note.cause, behindMs: byMs } });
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

function pause(context: VolleyContext, { why }: CueOf<'paused'>): void {
  const { hud, race, scenery, timeline } = context;
  const wasRacing = context.clocks !== null;
  context.clocks = null;
  if (wasRacing) for (const seat of allSeats(context.names.length)) context.moves.release(seat);
  scenery.lid.to(0, timeline.time, 0.25);
  hud.setState({ phase: 'paused', hand: null });
  race.setState({
    pausedForIdle: why === 'idle',
    countdownMs: null,
    count: null,
    lidFalling: false,
    locked: [],
    landed: [],
  });
  context.announce('Paused.');
}

function hold(context: VolleyContext): void {
  const { hud } = context;
  const { view } = hud.getState();
  hud.setState({ phase: 'hold', caption: null });
  for (const seat of holders(view)) updateSeat(context, seat, { face: view.held[seat]?.face });
  if (view.scramble) say(context, 'This volley was interrupted, so it goes on a signal.');
  showRaccoon(context);
  context.playCue('hold');
}

export function showCue(context: VolleyContext, cue: Exclude<VolleyCue, { type: 'signal' }>): void {
  const { session, clocks, names } = context;
  switch (cue.type) {
    case 'countdown':
      countDown(context, cue);
      break;
    case 'hold':
      hold(context);
      break;
    case 'scramble':
      startScramble(context, cue);
      break;
    case 'fumble':
      fumble(context, cue);
      break;
    case 'slam':
      slam(context, cue);
      break;
    case 'beaten':
      addMargin(context, cue);
      break;
    case 'paused':
      pause(context, cue);
      break;
    case 'resumed':
      context.hud.setState({ phase: 'idle' });
      break;
    case 'photo-finish': {
      const text = `${names[cue.winner]} ${describeMargin(cue.byMs)}`;
      context.playCue('photo');
      showBanner(context, { kind: 'photo', title: 'Photo finish', text }, 1.8);
      break;
    }
    // This page's own paws have moved already.
    case 'grab':
      if (!session.seats.includes(cue.seat)) showGrab(context, cue);
      break;
    case 'reach':
      if (clocks && !session.seats.includes(cue.seat)) {
        context.moves.reach(cue.seat, cue.action, clocks.origin + cue.atMs / 1000, clocks.startsAt[cue.seat]);
      }
  }
}
