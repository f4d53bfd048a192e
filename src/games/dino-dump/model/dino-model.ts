/**
 * What a player should be told about a match of Dino Dump. The 3D HUD, the controller and the screen reader all
 * draw on it. A presenter or a controller feeds it each event when its cards are seen to move.
 */

import { plural, selectOrdinal, t } from '@lingui/core/macro';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { sentences } from '../../../i18n/format';
import type { Seat } from '../../../match/rules';
import type { Session } from '../../../match/session';
import { inSentence } from '../../../presentation/names';
import type { Card } from '../rules/cards';
import { movesFor, rangeOf } from '../rules/plays';
import type { DinoEvent, DinoView } from '../rules/types';
import { describePlay, pileAsks } from './card-text';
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
  /** A seat's name, shortened and ready to put in a sentence. */
  nameAt(seat: Seat): string;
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
  return { nameAt: (seat) => inSentence(setup.seats[seat].name), hud, announce };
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
function describeEvent(event: DinoEvent, nameAt: DinoModel['nameAt'], view: DinoView): string | null {
  const name = 'seat' in event ? nameAt(event.seat) : '';
  switch (event.type) {
    case 'deal':
      return t({
        comment: 'To lead is to play first.',
        message: `The cards are dealt, and ${{ name: nameAt(view.options.firstSeat) }} leads.`,
      });
    case 'swap':
      return t({
        comment: "Each card is like 'a red 7', or a power card's name.",
        message: `${name} swaps ${{ handCard: describePlay([event.hand]) }} for ${{ tableCard: describePlay([event.up]) }}.`,
      });
    case 'ready':
      return t`${name} is ready.`;
    case 'play':
      return t({
        comment: "{cards} is like 'a red 7' or 'two 7s', or a power card's name.",
        message: `${name} plays ${{ cards: describePlay(event.cards) }}.`,
      });
    case 'flip': {
      const card = describePlay([event.card]);
      return event.fits
        ? t({
            comment: "{card} is like 'a red 7'. It may be played.",
            message: `${name} flips ${card}: it fits!`,
          })
        : t({
            comment: "{card} is like 'a red 7'. It may not be played.",
            message: `${name} flips ${card}: no good.`,
          });
    }
    case 'pick-up':
      return plural(
        { count: event.cards.length },
        { one: `${name} picks up # card.`, other: `${name} picks up # cards.` },
      );
    case 'burn':
      return sentences(
        event.fourOfAKind && t`Four of a kind!`,
        plural(
          { count: event.count },
          { one: `The pile burns: # card gone.`, other: `The pile burns: # cards gone.` },
        ),
      );
    case 'again':
      return t({ comment: 'They have another turn.', message: `${name} goes again.` });
    case 'out': {
      const { place } = event;
      return place === 1
        ? t({
            comment: 'To be out is to have got rid of all your cards, which is good.',
            message: `${name} is out first, and wins!`,
          })
        : t({
            comment: 'They have got rid of all their cards, and so will not lose.',
            message: `${name} is out ${selectOrdinal(place, { one: '#st', two: '#nd', few: '#rd', other: '#th' })}, and safe.`,
          });
    }
    case 'end':
      return t`${{ name: nameAt(event.loser) }} is left holding cards, and loses.`;
    default:
      return null;
  }
}

/** Tells the events in one caption. */
export function tellEvents(model: DinoModel, ...events: DinoEvent[]): void {
  const { view } = model.hud.getState();
  const text = sentences(...events.map((event) => describeEvent(event, model.nameAt, view)));
  const failedFlip = events.some((event) => event.type === 'flip' && !event.fits);
  if (text) narrate(model, text, failedFlip);
}

function task(view: DinoView, seat: Seat): string {
  if (view.swapping.length > 0) return t`Swap cards between your hand and the table, if you like.`;
  const [{ type }] = movesFor(view, seat);
  const range = pileAsks(rangeOf(view.pile));
  if (type === 'pick-up') return sentences(range, t`Nothing fits, so pick up the pile.`);
  return type === 'flip' ? sentences(range, t`Flip a face-down card.`) : range;
}

/** Lets a seat at this page choose its move. Returns whether its turn has only just come. */
export function offerTurn({ hud, nameAt, announce }: DinoModel, seat: Seat): boolean {
  const { choosing, view } = hud.getState();
  hud.setState({ choosing: true });
  if (!choosing) announce(sentences(t`${{ name: nameAt(seat) }}, your turn.`, task(view, seat)));
  return !choosing;
}
