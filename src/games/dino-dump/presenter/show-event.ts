/** How each event looks and sounds. */

import type { Seat } from '../../../match/rules';
import { countOf } from '../../../presentation/names';
import type { Script } from '../../../presentation/timeline';
import { type Card, present, sorted, without } from '../rules/cards';
import { type DinoEvent, type DinoView, STALEMATE_MOVES } from '../rules/types';
import { describeDirection, describePlay, ordinal } from '../text';
import { type Banner, changeSeat, changeView, moveProp, type Show, say } from './context';
import type { Actor, Flight } from './sprites';

type EventOf<Type extends DinoEvent['type']> = Extract<DinoEvent, { type: Type }>;

const DEAL_SECONDS = 1.4;
const PLAY: Flight = { seconds: 0.42, stagger: 0.09, arc: 1.4 };
const DRAW: Flight = { seconds: 0.38, stagger: 0.08, arc: 1.2 };

/** However many cards there are, the last sets off within half a second. */
const inAFlurry = (count: number): Flight => ({
  seconds: 0.45,
  stagger: Math.min(0.06, 0.5 / count),
  arc: 1.6,
});

function* hold(show: Show, banner: Banner, seconds: number): Script {
  show.shown.setState({ banner });
  yield seconds;
  show.shown.setState({ banner: null });
}

function leaveHand(show: Show, seat: Seat, cards: Card[]): Actor[] {
  changeSeat(show, seat, ({ hand, handSize }) => ({
    hand: hand && without(hand, cards),
    handSize: handSize - cards.length,
  }));
  return cards.map((card) => show.cast.takeFromHand(seat, card));
}

function leaveFaceUp(show: Show, seat: Seat, card: Card): { actor: Actor; position: number } {
  const row = show.cast.seats[seat].up;
  const position = row.findIndex((actor) => actor?.face === card);
  changeSeat(show, seat, ({ up }) => ({ up: up.with(position, null) }));
  return { actor: show.cast.takeFromRow(row, position), position };
}

function* intoHand(show: Show, seat: Seat, actors: Actor[], flight: Flight, alongside: Actor[] = []): Script {
  const { cast, shown } = show;
  const faces = actors.map((actor) => (cast.seats[seat].open ? actor.face : null));
  if (seat === cast.front) shown.setState({ arriving: faces });
  changeSeat(show, seat, ({ hand, handSize }) => ({
    hand: hand && sorted([...hand, ...present(faces)]),
    handSize: handSize + actors.length,
  }));
  cast.putInHand(seat, actors);
  yield* land(show, cast.fly([...actors, ...alongside], flight));
}

/** With reduced motion the cards are there at once, and the time is left for reading. */
function* land({ shown, preferences }: Show, seconds: number): Script {
  if (preferences().reducedMotion) shown.setState({ arriving: [] });
  yield seconds;
  shown.setState({ arriving: [] });
}

function* ontoPile(show: Show, actors: Actor[]): Script {
  show.cast.pile.push(...actors);
  const seconds = show.cast.fly(actors, PLAY);
  for (const [order] of actors.entries()) {
    show.timeline.later(PLAY.seconds - 0.08 + order * (PLAY.stagger ?? 0), () => show.play('card'));
  }
  yield seconds;
  changeView(show, ({ pile }) => ({ pile: [...pile, ...present(actors.map((actor) => actor.face))] }));
}

function* deal(show: Show, view: DinoView): Script {
  const { cast, shown, timeline } = show;
  const { hand, handSize } = view.seats[cast.front];
  cast.assign(view);
  const dealt = cast.actors.slice(view.deck).reverse();
  shown.setState({
    view: { ...view, turn: null, swapping: [] },
    arriving: hand ?? Array(handSize).fill(null),
  });
  say(show, `The cards are dealt, and ${show.names[view.options.firstSeat]} leads.`);
  for (const seconds of [0, 0.5, 1]) timeline.later(seconds, () => show.play('deal'));
  yield* land(show, cast.fly(dealt, { seconds: 0.45, stagger: DEAL_SECONDS / dealt.length, arc: 1.8 }));
}

function* swap(show: Show, { seat, hand, up }: EventOf<'swap'>): Script {
  say(show, `${show.names[seat]} swaps ${describePlay([hand])} for ${describePlay([up])}.`);
  show.play('flip');
  const laid = leaveHand(show, seat, [hand]);
  const { actor, position } = leaveFaceUp(show, seat, up);
  show.cast.seats[seat].up[position] = laid[0];
  yield* intoHand(show, seat, [actor], DRAW, laid);
}

function* play(show: Show, { seat, from, cards }: EventOf<'play'>): Script {
  say(show, `${show.names[seat]} plays ${describePlay(cards)}.`);
  const actors =
    from === 'hand' ? leaveHand(show, seat, cards) : cards.map((card) => leaveFaceUp(show, seat, card).actor);
  yield* ontoPile(show, actors);
}

function* flip(show: Show, { seat, position, card, fits }: EventOf<'flip'>): Script {
  const { cast, shown, names } = show;
  const actor = cast.takeFromRow(cast.seats[seat].down, position);
  changeSeat(show, seat, ({ down }) => ({ down: down.with(position, false) }));
  shown.setState({ caption: { text: `${names[seat]} flips a card, unseen…` } });
  show.play('tick');
  cast.held = actor;
  yield cast.fly([actor], { seconds: 0.4 }) + 0.3;
  actor.face = card;
  show.play('flip');
  yield cast.fly([actor], { seconds: 0.28 });
  say(show, `${names[seat]} flips ${describePlay([card])}: ${fits ? 'it fits!' : 'no good.'}`, !fits);
  show.play(fits ? 'place' : 'nope');
  yield* hold(show, fits ? { kind: 'plain', title: 'It fits!' } : { kind: 'bad', title: 'No good!' }, 0.6);
  cast.held = null;
  yield* ontoPile(show, [actor]);
}

function* pickUp(show: Show, { seat, cards }: EventOf<'pick-up'>): Script {
  const actors = show.cast.pile.splice(0).reverse();
  const count = countOf(cards.length, 'card');
  say(show, `${show.names[seat]} picks up ${count}.`);
  show.play('pick-up');
  show.shown.setState({ banner: { kind: 'bad', title: `+${count}`, text: `for ${show.names[seat]}` } });
  changeView(show, () => ({ pile: [] }));
  yield* intoHand(show, seat, actors, inAFlurry(actors.length));
  yield 0.25;
  show.shown.setState({ banner: null });
}

function* burn(show: Show, { count, fourOfAKind }: EventOf<'burn'>): Script {
  const { cast, shown, props, timeline } = show;
  say(show, `${fourOfAKind ? 'Four of a kind! ' : ''}The pile burns: ${countOf(count, 'card')} gone.`);
  show.play('burn');
  shown.setState({ banner: { kind: 'fire', title: fourOfAKind ? 'Four of a kind!' : 'Burn!' } });
  props.fire.to(0, timeline.time, 0);
  moveProp(show, 'fire', 1, 1.6);
  cast.pileHeat = 0.5;
  yield cast.fly(cast.pile, { seconds: 0.5 });
  const actors = cast.pile.splice(0).reverse();
  cast.burned.push(...actors);
  cast.pileHeat = 0;
  changeView(show, ({ pile, burned }) => ({ pile: [], burned: [...burned, ...pile] }));
  yield cast.fly(actors, inAFlurry(actors.length));
  shown.setState({ banner: null });
}

function* reverse(show: Show, { direction }: EventOf<'reverse'>): Script {
  const text = `Play goes ${describeDirection(direction).toLowerCase()}`;
  show.announce(`${text}.`);
  show.play('trick');
  changeView(show, () => ({ direction }));
  moveProp(show, 'direction', direction, 0.5);
  yield* hold(show, { kind: 'plain', title: 'Switch!', text }, 0.7);
}

function* draw(show: Show, { seat, cards }: EventOf<'draw'>): Script {
  const actors = cards.map((face) => Object.assign(show.cast.deck.pop() as Actor, { face }));
  const known = present(cards).map((card) => describePlay([card]));
  // People who share a screen share its reader too.
  if (known.length > 0 && show.session.seats.length < 2)
    show.announce(`${show.names[seat]} draws ${known.join(' and ')}.`);
  show.play('flip');
  changeView(show, ({ deck }) => ({ deck: deck - cards.length }));
  yield* intoHand(show, seat, actors, DRAW);
}

function* out(show: Show, { seat, place }: EventOf<'out'>): Script {
  const name = show.names[seat];
  const first = place === 1;
  say(show, first ? `${name} is out first, and wins!` : `${name} is out ${ordinal(place)}, and safe.`);
  show.play(first ? 'win' : 'set');
  changeView(show, (view) => ({ out: [...view.out, seat] }));
  if (first)
    yield* hold(show, { kind: 'win', title: `${name} wins!`, text: 'First one out', cheers: seat }, 2.8);
  else yield* hold(show, { kind: 'plain', title: `${name} is safe!`, text: `Out ${ordinal(place)}` }, 1.3);
}

function* end(show: Show, { loser, stalemate }: EventOf<'end'>, view: DinoView): Script {
  if (stalemate) {
    const text = `${STALEMATE_MOVES} moves got nowhere, so the most cards lose.`;
    say(show, `Stalemate: ${text}`);
    yield* hold(show, { kind: 'plain', title: 'Stalemate!', text }, 2.5);
  }
  show.shown.setState({ view });
  say(show, `${show.names[loser]} is left holding cards, and loses.`);
  show.play('poo');
  moveProp(show, 'poo', 1, 0.9);
  yield* hold(show, { kind: 'bad', title: 'Dino dump!', text: `on ${show.names[loser]}` }, 1.7);
}

/** `view` is the one that follows the whole move. */
export function* showEvent(show: Show, event: DinoEvent, view: DinoView): Script {
  switch (event.type) {
    case 'deal':
      return yield* deal(show, view);
    case 'swap':
      return yield* swap(show, event);
    case 'ready':
      return say(show, `${show.names[event.seat]} is ready.`);
    case 'play':
      return yield* play(show, event);
    case 'flip':
      return yield* flip(show, event);
    case 'pick-up':
      return yield* pickUp(show, event);
    case 'burn':
      return yield* burn(show, event);
    case 'reverse':
      return yield* reverse(show, event);
    case 'draw':
      return yield* draw(show, event);
    case 'again':
      return say(show, `${show.names[event.seat]} goes again.`);
    case 'out':
      return yield* out(show, event);
    case 'end':
      return yield* end(show, event, view);
  }
}
