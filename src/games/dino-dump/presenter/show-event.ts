/** How each event looks and sounds. */

import { plural, t } from '@lingui/core/macro';
import { formatList, sentences } from '../../../i18n/format';
import type { Seat } from '../../../match/rules';
import type { Script } from '../../../presentation/timeline';
import { describeOut, describePlay } from '../model/card-text';
import type { Banner } from '../model/dino-model';
import { narrate, tellEvents } from '../model/dino-model';
import { type Card, present, sorted, without } from '../rules/cards';
import { type DinoEvent, type DinoView, STALEMATE_MOVES } from '../rules/types';
import { showAward } from './award';
import { animateEffect, changeSeat, changeView, type PresenterContext } from './context';
import { react } from './reactions';
import { SOUNDS } from './sounds';
import type { CardSprite, Flight } from './sprites';

type EventOf<Type extends DinoEvent['type']> = Extract<DinoEvent, { type: Type }>;

const DEAL_SECONDS = 1.4;
const PLAY: Flight = { seconds: 0.42, stagger: 0.09, arc: 1.4 };
const DROP: Flight = { seconds: 0.2, stagger: 0.05 };
const DRAW: Flight = { seconds: 0.38, stagger: 0.08, arc: 1.2 };

/** However many cards there are, the last starts to move within half a second. */
const manyCards = (count: number): Flight => ({
  seconds: 0.45,
  stagger: Math.min(0.06, 0.5 / count),
  arc: 1.6,
});

function* showBanner(context: PresenterContext, banner: Banner, seconds: number): Script {
  context.hud.setState({ banner });
  yield seconds;
  context.hud.setState({ banner: null });
}

function leaveHand(context: PresenterContext, seat: Seat, cards: Card[]): CardSprite[] {
  changeSeat(context, seat, ({ hand, handSize }) => ({
    hand: hand && without(hand, cards),
    handSize: handSize - cards.length,
  }));
  return cards.map((card) => context.sprites.takeFromHand(seat, card));
}

function leaveFaceUp(
  context: PresenterContext,
  seat: Seat,
  card: Card,
): { sprite: CardSprite; position: number } {
  const row = context.sprites.seats[seat].up;
  const position = row.findIndex((sprite) => sprite?.face === card);
  changeSeat(context, seat, ({ up }) => ({ up: up.with(position, null) }));
  return { sprite: context.sprites.takeFromRow(row, position), position };
}

function* intoHand(
  context: PresenterContext,
  seat: Seat,
  moving: CardSprite[],
  flight: Flight,
  alongside: CardSprite[] = [],
): Script {
  const { sprites, hud } = context;
  const faces = moving.map((sprite) => (sprites.seats[seat].open ? sprite.face : null));
  if (seat === sprites.front) hud.setState({ arriving: faces });
  changeSeat(context, seat, ({ hand, handSize }) => ({
    hand: hand && sorted([...hand, ...present(faces)]),
    handSize: handSize + moving.length,
  }));
  sprites.putInHand(seat, moving);
  yield* land(context, sprites.fly([...moving, ...alongside], flight));
}

/** With reduced motion the cards arrive at once, but the pause stays so that the caption can be read. */
function* land({ hud, preferences }: PresenterContext, seconds: number): Script {
  if (preferences().reducedMotion) hud.setState({ arriving: [] });
  yield seconds;
  hud.setState({ arriving: [] });
}

function* ontoPile(context: PresenterContext, moving: CardSprite[], flight = PLAY): Script {
  context.sprites.pile.push(...moving);
  const seconds = context.sprites.fly(moving, flight);
  for (const [order] of moving.entries()) {
    context.timeline.later(flight.seconds - 0.08 + order * (flight.stagger ?? 0), () =>
      context.play(SOUNDS.card),
    );
  }
  yield seconds;
  changeView(context, ({ pile }) => ({ pile: [...pile, ...present(moving.map((sprite) => sprite.face))] }));
}

function* deal(context: PresenterContext, event: EventOf<'deal'>, view: DinoView): Script {
  const { sprites, hud, timeline } = context;
  const { hand, handSize } = view.seats[sprites.front];
  sprites.assign(view);
  const dealt = sprites.all.slice(view.deck).reverse();
  hud.setState({
    view: { ...view, turn: null, swapping: [] },
    arriving: hand ?? Array(handSize).fill(null),
  });
  tellEvents(context, event);
  for (const seconds of [0, 0.5, 1]) timeline.later(seconds, () => context.play(SOUNDS.deal));
  yield* land(context, sprites.fly(dealt, { seconds: 0.45, stagger: DEAL_SECONDS / dealt.length, arc: 1.8 }));
}

function* swap(context: PresenterContext, { seat, hand, up }: EventOf<'swap'>): Script {
  context.play(SOUNDS.flip);
  const laid = leaveHand(context, seat, [hand]);
  const { sprite, position } = leaveFaceUp(context, seat, up);
  context.sprites.seats[seat].up[position] = laid[0];
  yield* intoHand(context, seat, [sprite], DRAW, laid);
}

function* play(context: PresenterContext, { seat, from, cards }: EventOf<'play'>): Script {
  const moving =
    from === 'hand'
      ? leaveHand(context, seat, cards)
      : cards.map((card) => leaveFaceUp(context, seat, card).sprite);
  yield* ontoPile(context, moving, context.sprites.startAtDrop(seat, moving) ? DROP : PLAY);
}

function* flip(context: PresenterContext, event: EventOf<'flip'>): Script {
  const { seat, position, card, fits } = event;
  const { sprites, hud, nameAt } = context;
  const sprite = sprites.takeFromRow(sprites.seats[seat].down, position);
  changeSeat(context, seat, ({ down }) => ({ down: down.with(position, false) }));
  hud.setState({ caption: { text: t`${{ name: nameAt(seat) }} flips a card, unseen…` } });
  context.play('tick');
  sprites.startAtDrop(seat, [sprite]);
  sprites.held = sprite;
  yield sprites.fly([sprite], { seconds: 0.4 }) + 0.3;
  sprite.face = card;
  context.play(SOUNDS.flip);
  yield sprites.fly([sprite], { seconds: 0.28 });
  tellEvents(context, event);
  react(context, event);
  context.play(fits ? 'place' : SOUNDS.refused);
  yield* showBanner(
    context,
    fits
      ? {
          kind: 'plain',
          title: t({
            comment: 'A big banner over the table. The flipped card may be played.',
            message: `It fits!`,
          }),
        }
      : {
          kind: 'bad',
          title: t({
            comment: 'A big banner over the table. The flipped card may not be played.',
            message: `No good!`,
          }),
        },
    0.6,
  );
  sprites.held = null;
  yield* ontoPile(context, [sprite]);
}

function* pickUp(context: PresenterContext, { seat, cards }: EventOf<'pick-up'>): Script {
  const moving = context.sprites.pile.splice(0).reverse();
  const title = t({
    comment: 'A big banner: someone picks up the pile.',
    message: plural({ count: cards.length }, { one: `+# card`, other: `+# cards` }),
  });
  context.play(SOUNDS.pickUp);
  context.hud.setState({
    banner: {
      kind: 'bad',
      title,
      text: t({
        comment: "A small line under the banner '+5 cards'. The name alone will do.",
        message: `for ${{ name: context.nameAt(seat) }}`,
      }),
    },
  });
  changeView(context, () => ({ pile: [] }));
  yield* intoHand(context, seat, moving, manyCards(moving.length));
  yield 0.25;
  context.hud.setState({ banner: null });
}

function* burn(context: PresenterContext, { fourOfAKind }: EventOf<'burn'>): Script {
  const { sprites, hud, effects, timeline } = context;
  context.play(SOUNDS.burn);
  hud.setState({
    banner: {
      kind: 'fire',
      title: fourOfAKind
        ? t({
            comment: 'A big banner over the table. Four cards of one number lie on the pile.',
            message: `Four of a kind!`,
          })
        : t({ comment: 'A big banner over the table. The pile burns.', message: `Burn!` }),
    },
  });
  effects.fire.to(0, timeline.time, 0);
  animateEffect(context, 'fire', 1, 1.6);
  sprites.pileHeat = 0.5;
  yield sprites.fly(sprites.pile, { seconds: 0.5 });
  const moving = sprites.pile.splice(0).reverse();
  sprites.burned.push(...moving);
  sprites.pileHeat = 0;
  changeView(context, ({ pile, burned }) => ({ pile: [], burned: [...burned, ...pile] }));
  yield sprites.fly(moving, manyCards(moving.length));
  hud.setState({ banner: null });
}

function* reverse(context: PresenterContext, { direction }: EventOf<'reverse'>): Script {
  const text = direction === 1 ? t`Play goes clockwise.` : t`Play goes anticlockwise.`;
  context.announce(text);
  context.play('trick');
  changeView(context, () => ({ direction }));
  animateEffect(context, 'direction', direction, 0.5);
  yield* showBanner(
    context,
    {
      kind: 'plain',
      title: t({
        comment: 'A big banner over the table. The direction of play changes.',
        message: `Switch!`,
      }),
      text,
    },
    0.7,
  );
}

function* draw(context: PresenterContext, { seat, cards }: EventOf<'draw'>): Script {
  const moving = cards.map((face) => Object.assign(context.sprites.deck.pop() as CardSprite, { face }));
  const known = present(cards).map((card) => describePlay([card]));
  // On a shared screen, the screen reader would tell everyone the drawn cards.
  if (known.length > 0 && context.session.seats.length < 2 && !context.hud.getState().overlooked)
    context.announce(
      t({
        comment: "From the deck. {cards} is like 'a red 7 and a blue 2'.",
        message: `${{ name: context.nameAt(seat) }} draws ${{ cards: formatList(known) }}.`,
      }),
    );
  context.play(SOUNDS.flip);
  changeView(context, ({ deck }) => ({ deck: deck - cards.length }));
  yield* intoHand(context, seat, moving, DRAW);
}

function* out(context: PresenterContext, { seat, place }: EventOf<'out'>): Script {
  const name = context.nameAt(seat);
  const first = place === 1;
  context.play(first ? 'win' : 'set');
  changeView(context, (view) => ({ out: [...view.out, seat] }));
  if (first)
    yield* showBanner(
      context,
      {
        kind: 'win',
        title: t`${name} wins!`,
        text: t({
          comment: 'Under the banner for the winner, who was first to get rid of all their cards.',
          message: `First one out`,
        }),
        confettiFor: seat,
      },
      2.8,
    );
  else
    yield* showBanner(
      context,
      {
        kind: 'plain',
        title: t({
          comment: 'A big banner over the table. They have no cards left, and so will not lose.',
          message: `${name} is safe!`,
        }),
        text: describeOut(place),
      },
      1.3,
    );
}

function* end(context: PresenterContext, event: EventOf<'end'>, view: DinoView): Script {
  const { loser, stalemate } = event;
  if (stalemate) {
    const text = plural(
      { moves: STALEMATE_MOVES },
      {
        one: `# move made no progress, so whoever has the most cards loses.`,
        other: `# moves made no progress, so whoever has the most cards loses.`,
      },
    );
    narrate(context, sentences(t`Stalemate!`, text));
    yield* showBanner(context, { kind: 'plain', title: t`Stalemate!`, text }, 2.5);
  }
  context.hud.setState({ view });
  tellEvents(context, event);
  yield* showAward(context, loser);
}

/** `view` is the one that follows the whole move. */
export function* showEvent(context: PresenterContext, event: DinoEvent, view: DinoView): Script {
  // These three are told part of the way through, so that their captions give nothing away.
  if (!['deal', 'flip', 'end'].includes(event.type)) {
    tellEvents(context, event);
    react(context, event);
  }
  switch (event.type) {
    case 'deal':
      return yield* deal(context, event, view);
    case 'swap':
      return yield* swap(context, event);
    case 'play':
      return yield* play(context, event);
    case 'flip':
      return yield* flip(context, event);
    case 'pick-up':
      return yield* pickUp(context, event);
    case 'burn':
      return yield* burn(context, event);
    case 'reverse':
      return yield* reverse(context, event);
    case 'draw':
      return yield* draw(context, event);
    case 'out':
      return yield* out(context, event);
    case 'end':
      return yield* end(context, event, view);
  }
}
