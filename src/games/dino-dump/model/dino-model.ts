/**
 * What a player should be told about a match of Dino Dump. The 3D HUD, the controller and the screen reader all
 * draw on it. A presenter or a controller feeds it each event when its cards are seen to move.
 */
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import { countOf, inSentence } from '../../../presentation/names';
import type { Card } from '../rules/cards';
import { movesFor, rangeOf } from '../rules/plays';
import type { DinoEvent, DinoView } from '../rules/types';
import { describePlay, describeRange, ordinal } from '../text';
import type { PastPlay } from './last-plays';

export interface Banner {
  kind: 'plain' | 'fire' | 'bad' | 'win';
  title: string;
  text?: string;
  /** Throws confetti in this seat's colour. */
  confettiFor?: Seat;
}

/** What the HUD shows. It changes as cards land, so it gives nothing away early. */
export interface HudState {
  view: DinoView;
  /** The seat whose hand the page draws. In 3D it is nearest the camera. */
  front: Seat;
  /** Whether the front seat may choose a move now. */
  choosing: boolean;
  /** Whether the front seat's hand is hidden until its player asks for it. */
  curtain: boolean;
  openHands: boolean;
  /** Whether people with controllers are watching this screen. */
  overlooked: boolean;
  peeking: boolean;
  /** Cards that are in the front hand already, but still in the air. */
  arriving: (Card | null)[];
  caption: { text: string; bad?: boolean };
  banner: Banner | null;
  /** Oldest first. */
  lastPlays: PastPlay[];
}

export interface DinoModel {
  /** The seats' names, shortened and ready to put in a sentence. */
  names: string[];
  hud: StoreApi<HudState>;
  /** Reads a sentence to screen readers. */
  announce(text: string): void;
}

export function createDinoModel(
  { setup, seats }: Pick<Session, 'setup' | 'seats'>,
  view: DinoView,
  announce: DinoModel['announce'],
): DinoModel {
  const hud = createStore<HudState>(() => ({
    view,
    front: seats[0] ?? 0,
    choosing: false,
    curtain: false,
    openHands: false,
    overlooked: false,
    peeking: false,
    arriving: [],
    caption: { text: '' },
    banner: null,
    lastPlays: [],
  }));
  return { names: setup.seats.map(({ name }) => inSentence(name)), hud, announce };
}

/** On a screen that rivals are watching, a hand lies face down unless its owner is peeking. */
export function hidesHands({ overlooked, peeking, view }: HudState): boolean {
  return overlooked && !peeking && view.loser === null;
}

/** Shows a caption, and reads it to screen readers. */
export function narrate({ hud, announce }: DinoModel, text: string, bad = false): void {
  hud.setState({ caption: { text, bad } });
  announce(text);
}

/** Null for an event that has no caption. */
function describeEvent(event: DinoEvent, names: string[], view: DinoView): string | null {
  const name = 'seat' in event ? names[event.seat] : '';
  switch (event.type) {
    case 'deal':
      return `The cards are dealt, and ${names[view.options.firstSeat]} leads.`;
    case 'swap':
      return `${name} swaps ${describePlay([event.hand])} for ${describePlay([event.up])}.`;
    case 'ready':
      return `${name} is ready.`;
    case 'play':
      return `${name} plays ${describePlay(event.cards)}.`;
    case 'flip':
      return `${name} flips ${describePlay([event.card])}: ${event.fits ? 'it fits!' : 'no good.'}`;
    case 'pick-up':
      return `${name} picks up ${countOf(event.cards.length, 'card')}.`;
    case 'burn':
      return `${event.fourOfAKind ? 'Four of a kind! ' : ''}The pile burns: ${countOf(event.count, 'card')} gone.`;
    case 'again':
      return `${name} goes again.`;
    case 'out':
      return event.place === 1
        ? `${name} is out first, and wins!`
        : `${name} is out ${ordinal(event.place)}, and safe.`;
    case 'end':
      return `${names[event.loser]} is left holding cards, and loses.`;
    default:
      return null;
  }
}

/** Tells the events in one caption. */
export function tellEvents(model: DinoModel, ...events: DinoEvent[]): void {
  const { view } = model.hud.getState();
  const text = events.flatMap((event) => describeEvent(event, model.names, view) ?? []).join(' ');
  const failedFlip = events.some((event) => event.type === 'flip' && !event.fits);
  if (text) narrate(model, text, failedFlip);
}

function task(view: DinoView, seat: Seat): string {
  if (view.swapping.length > 0) return 'Swap cards between your hand and the table, if you like.';
  const [{ type }] = movesFor(view, seat);
  const range = `The pile asks for ${describeRange(rangeOf(view.pile))}.`;
  if (type === 'pick-up') return `${range} Nothing fits, so pick it up.`;
  return type === 'flip' ? `${range} Flip a face-down card.` : range;
}

/** Lets a seat at this page choose its move. Returns whether its turn has only just come. */
export function offerTurn({ hud, names, announce }: DinoModel, seat: Seat): boolean {
  const { choosing, view } = hud.getState();
  hud.setState({ choosing: true });
  if (!choosing) announce(`${names[seat]}, your turn. ${task(view, seat)}`);
  return !choosing;
}
