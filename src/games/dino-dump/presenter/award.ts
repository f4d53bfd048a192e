/** The last scene: something huge steps over the loser, leaves its dump, and the sticker is slapped on. */
import { t } from '@lingui/core/macro';
import type { Seat } from '../../../match/rules';
import type { Script } from '../../../presentation/timeline';
import { animateEffect, type PresenterContext } from './context';
import { finaleFor } from './measures';
import { rotateTable } from './pass-turn';
import { SOUNDS } from './sounds';

/** When each thing happens, in seconds from the start. The scene poses everything from this clock. */
export const AWARD = {
  stomps: [0.55, 1.1],
  strain: 1.35,
  splat: 2.3,
  leave: 2.6,
  /** The sticker is held up to be read, and then slapped on. */
  sticker: 3.1,
  slap: 4.2,
  end: 4.9,
};

const CALM_SECONDS = 1.7;

/** Cuts to the loser and the winner. */
export function setFinale(context: PresenterContext, loser: Seat): void {
  const { finale, hud, session } = context;
  if (finale.getState()) return;
  const scene = finaleFor(loser, session.setup.seats.length);
  finale.setState({ ...scene, frontBefore: hud.getState().front }, true);
  rotateTable(context, scene.front, 0);
}

/** With reduced motion the scene starts at its end. */
export function* showAward(context: PresenterContext, loser: Seat): Script {
  const { effects, timeline, hud, nameAt } = context;
  const banner = {
    kind: 'bad',
    title: t({
      comment: 'A big banner over the table. A giant dinosaur poos on the loser.',
      message: `Dino dump!`,
    }),
    text: t({
      comment: "A small line under the banner 'Dino dump!': whom it lands on. The name alone will do.",
      message: `on ${{ name: nameAt(loser) }}`,
    }),
  } as const;
  timeline.setSpeed(1);
  setFinale(context, loser);
  effects.award.to(0, timeline.time, 0);
  animateEffect(context, 'award', AWARD.end, AWARD.end);
  if (context.preferences().reducedMotion) {
    context.play(SOUNDS.poo);
    hud.setState({ banner });
    yield CALM_SECONDS;
  } else {
    for (const at of AWARD.stomps) timeline.later(at, () => context.play(SOUNDS.stomp));
    timeline.later(AWARD.strain, () => context.play(SOUNDS.poo));
    timeline.later(AWARD.slap, () => context.play(SOUNDS.slap));
    yield AWARD.splat;
    context.play(SOUNDS.splat);
    hud.setState({ banner });
    yield AWARD.end - AWARD.splat;
  }
  hud.setState({ banner: null });
}
