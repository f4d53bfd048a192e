import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { ROUND_GOAL } from '../definition';

/** A picture of the lid, and of dice on their way somewhere. */
export interface Picture {
  /** The faces that are on each lid. */
  lids: number[][];
  thrown: number[];
  goes: MessageDescriptor;
  bad?: boolean;
}

interface Step {
  title: MessageDescriptor;
  /** Whole sentences, which are joined. */
  text: MessageDescriptor[];
  picture: Picture;
}

export interface HowTo {
  steps: Step[];
  ending: MessageDescriptor[];
  controls: MessageDescriptor[];
}

const FITS: Step = {
  title: msg`A free number goes on the lid`,
  text: [msg`On your turn, throw one die. The lid has a slot for each number.`],
  picture: { lids: [[1, 5]], thrown: [3], goes: msg`On the lid` },
};

const SET: Step = {
  title: msg`The last slot wins them all`,
  text: [
    msg`Fill the lid and every die on it joins your supply. You may then throw any colour that you own.`,
  ],
  picture: {
    lids: [[1, 2, 3, 5, 6]],
    thrown: [4],
    goes: msg({ comment: 'Short label in a picture: you win the six dice', message: `Take all six` }),
  },
};

const LAST_STANDING = msg`With no dice left you are out. The last seat with dice wins.`;
const BY_LID = [
  LAST_STANDING,
  msg`But if no set was ever made, whoever has the most dice on the lid wins, even if they are out.`,
];
const ALL_OUT = [LAST_STANDING, msg`If all run out together, whoever has the most dice on the lid wins.`];
export const ROUND_ENDING = [
  { id: ROUND_GOAL },
  msg`Points are for your own presses, and places go by dice left.`,
];
const THROWING = msg`Drag the die, shake it and fling it. A click or Space throws it too, and skips ahead while others throw. C changes the colour of your die.`;
const RACING = msg`An early or wrong press locks you for a moment. During the countdown you can shake and fling your own die.`;

const DUMP_STEP: Step = {
  title: msg`Taken? DUMP!`,
  text: [
    msg`Get rid of it quickly. With one slot left, that brings the lid down, and can shut out a rival who threw the winning number.`,
  ],
  picture: { lids: [[1, 3, 5]], thrown: [5], goes: msg`DUMP`, bad: true },
};
const WAITING: Step = {
  title: msg`Don't wait`,
  text: [msg`When the raccoon is watching, holding on to a die that fits costs you five more.`],
  picture: {
    lids: [[1, 2, 5, 6]],
    thrown: [4],
    goes: msg({
      comment: 'Short label in a picture: holding on to a die costs five dice',
      message: `Held back: −5`,
    }),
    bad: true,
  },
};

export function scrambleHowTo(handsOnly: boolean): HowTo {
  const otherWays = handsOnly
    ? []
    : [msg`Or click its slot or the dumpster, or press your DASH or DUMP key.`];
  return {
    steps: [
      {
        title: msg`Free? DASH!`,
        text: [
          msg`Everyone throws at once. When your die lands, its ring lights: be first to put it in its slot. The last slot wins all six.`,
        ],
        picture: { lids: [[1, 5]], thrown: [3], goes: msg`DASH` },
      },
      {
        ...DUMP_STEP,
        text: [
          ...DUMP_STEP.text,
          msg`But read your die first! A wrong DASH or DUMP spills a second die, and a wrong DUMP loses the first too.`,
        ],
      },
      WAITING,
    ],
    ending: ALL_OUT,
    controls: [
      msg`Drag or flick your die to its slot to DASH, or to the dumpster to DUMP. A gamepad's stick carries it too.`,
      ...otherWays,
      RACING,
    ],
  };
}

export const HOW_TO = {
  classic: {
    steps: [
      FITS,
      {
        title: msg`A taken number is dumped`,
        text: [msg`If its slot is full, the die goes into the dumpster for good.`],
        picture: { lids: [[1, 3, 5]], thrown: [5], goes: msg`Dumped`, bad: true },
      },
      SET,
    ],
    ending: [LAST_STANDING],
    controls: [THROWING],
  },
  tidyTrash: {
    steps: [
      {
        title: msg`The lid fills in order`,
        text: [msg`On your turn, throw one die. Only the next number fits: its slot glows.`],
        picture: { lids: [[1, 2]], thrown: [3], goes: msg`On the lid` },
      },
      {
        title: msg`Anything else is dumped`,
        text: [msg`Even a number with an empty slot goes into the dumpster if it is not the next one.`],
        picture: { lids: [[1, 2]], thrown: [5], goes: msg`Dumped`, bad: true },
      },
      {
        ...SET,
        picture: {
          lids: [[1, 2, 3, 4, 5]],
          thrown: [6],
          goes: msg({ comment: 'Short label in a picture: you win the six dice', message: `Take all six` }),
        },
      },
    ],
    ending: BY_LID,
    controls: [THROWING],
  },
  binBattle: {
    steps: [
      {
        title: msg`Two lids, twelve slots`,
        text: [msg`Your die goes on the dumpster's lid, or on the can's if that slot is full.`],
        picture: {
          lids: [[1, 3, 5], [1]],
          thrown: [3],
          goes: msg({ comment: 'Short label in a picture: where the die goes', message: `Second lid` }),
        },
      },
      {
        title: msg`A number on both lids is dumped`,
        text: [msg`With its number on both lids, the die is lost. A full lid waits for the other.`],
        picture: {
          lids: [
            [1, 3, 5],
            [1, 3],
          ],
          thrown: [3],
          goes: msg`Dumped`,
          bad: true,
        },
      },
      {
        title: msg`The twelfth slot wins them all`,
        text: [msg`Fill the last slot of both lids and all twelve dice are yours.`],
        picture: {
          lids: [
            [1, 2, 3, 4, 5, 6],
            [1, 2, 3, 5, 6],
          ],
          thrown: [4],
          goes: msg({
            comment: 'Short label in a picture: you win the twelve dice',
            message: `Take all twelve`,
          }),
        },
      },
    ],
    ending: BY_LID,
    controls: [THROWING],
  },
  dumpAndDash: {
    steps: [
      {
        title: msg`Free? DASH!`,
        text: [
          msg`Everyone throws at once. On GO, be first to put your number on the lid. The last slot wins all six.`,
        ],
        picture: { lids: [[1, 5]], thrown: [3], goes: msg`DASH` },
      },
      DUMP_STEP,
      WAITING,
    ],
    ending: ALL_OUT,
    controls: [msg`Press your DASH or DUMP key, or click the lid to DASH and the dumpster to DUMP.`, RACING],
  },
  wasteWar: {
    steps: [
      {
        title: msg`The highest free number wins`,
        text: [
          msg`Everyone throws at once. The best die goes on the lid by itself, and the rest are dumped.`,
        ],
        picture: {
          lids: [[6]],
          thrown: [2, 6, 4],
          goes: msg({ comment: 'Short label in a picture', message: `The 4 fits` }),
        },
      },
      {
        title: msg`A tie is a race`,
        text: [msg`If you share the best number, wait for GO, then be first to DASH.`],
        picture: { lids: [[4, 6]], thrown: [5, 5], goes: msg`DASH` },
      },
      SET,
    ],
    ending: ALL_OUT,
    controls: [msg`Press your DASH key, or click the lid.`, RACING],
  },
} satisfies Record<string, HowTo>;
