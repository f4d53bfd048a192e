/** What is printed on the painted cards and on the sticker. The pictures have no words of their own. */

import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import type { Power } from '../rules/cards';

/** From the card numbered 1. */
export const SPECIES_NAMES = [
  msg({ comment: "The dinosaur's name on a card, in capitals.", message: 'MAIASAURA' }),
  msg({ comment: "The dinosaur's name on a card, in capitals.", message: 'VELOCIRAPTOR' }),
  msg({ comment: "The dinosaur's name on a card, in capitals.", message: 'TRICERATOPS' }),
  msg({ comment: "The dinosaur's name on a card, in capitals.", message: 'ANKYLOSAURUS' }),
  msg({ comment: "The dinosaur's name on a card, in capitals.", message: 'STEGOSAURUS' }),
  msg({ comment: "The dinosaur's name on a card, in capitals.", message: 'PARASAUROLOPHUS' }),
  msg({ comment: "The dinosaur's name on a card, in capitals.", message: 'BRACHIOSAURUS' }),
  msg({ comment: "The dinosaur's name on a card, in capitals.", message: 'TYRANNOSAURUS' }),
];

export const POWER_WORDS: Record<Power, { title: MessageDescriptor; text: MessageDescriptor }> = {
  'back-to-1': {
    title: msg({
      comment: "A power card's name, in capitals at its top: two lines of about 9 letters.",
      message: 'BACK\nTO 1',
    }),
    text: msg({
      comment: 'At the foot of the card BACK TO 1: two lines of about 18 letters.',
      message: 'Any number\ncan follow',
    }),
  },
  'cant-see-me': {
    title: msg({
      comment: "A power card's name, in capitals at its top: two lines of about 9 letters.",
      message: "CAN'T\nSEE ME",
    }),
    text: msg({
      comment: "At the foot of the card CAN'T SEE ME: two lines of about 18 letters.",
      message: 'See-through: the\ncard below counts',
    }),
  },
  '4-or-under': {
    title: msg({
      comment: "A power card's name, in capitals at its top: two lines of about 9 letters.",
      message: '4 OR\nUNDER',
    }),
    text: msg({
      comment: 'At the foot of the card 4 OR UNDER: two lines of about 18 letters.',
      message: 'The next number\nis 1, 2, 3 or 4',
    }),
  },
  'switch-direction': {
    title: msg({
      comment: "A power card's name, in capitals at its top: two lines of about 9 letters.",
      message: 'SWITCH\nDIRECTION',
    }),
    text: msg({
      comment: 'At the foot of the card SWITCH DIRECTION: two lines of about 18 letters.',
      message: 'Play turns round.\nAlso see-through',
    }),
  },
  'burn-deck': {
    title: msg({
      comment: "A power card's name, in capitals at its top: two lines of about 9 letters.",
      message: 'BURN\nDECK',
    }),
    text: msg({
      comment: 'At the foot of the card BURN DECK: two lines of about 18 letters.',
      message: 'The pile burns.\nGo again!',
    }),
  },
};

export const BACK_WORDS = msg({
  comment:
    'The title Dino Dump on the back of a card: two lines of about 6 letters. It is not the action DUMP.',
  message: 'DINO\nDUMP',
});

export const STICKER_WORDS = msg({
  comment: "How long the loser's round sticker stays on: a line of about 11 letters, and one of about 6.",
  message: '140,000,000\nYEARS',
});
