/** A picture of the lid, and of dice on their way somewhere. */
export interface Picture {
  /** The faces that are on each lid. */
  lids: number[][];
  thrown: number[];
  goes: string;
  bad?: boolean;
}

interface Step {
  title: string;
  text: string;
  picture: Picture;
}

export interface HowTo {
  steps: Step[];
  ending: string;
  controls: string;
}

const FITS: Step = {
  title: 'A free number goes on the lid',
  text: 'On your turn, throw one die. The lid has a slot for each number.',
  picture: { lids: [[1, 5]], thrown: [3], goes: 'On the lid' },
};

const SET: Step = {
  title: 'The last slot wins them all',
  text: 'Fill the lid and every die on it joins your supply. You may then throw any colour that you own.',
  picture: { lids: [[1, 2, 3, 5, 6]], thrown: [4], goes: 'Take all six' },
};

const LAST_STANDING = 'With no dice left you are out. The last seat with dice wins.';
const BY_LID = `${LAST_STANDING} But if no set was ever made, whoever has the most dice on the lid wins, even if they are out.`;
const ALL_OUT = `${LAST_STANDING} If all run out together, whoever has the most dice on the lid wins.`;
const THROWING =
  'Drag the die, shake it and fling it. A click or Space throws it too, and skips ahead while others throw. C changes the colour of your die.';
const RACING =
  'An early or wrong press locks you for a moment. During the countdown you can shake and fling your own die.';

const DUMP_STEP: Step = {
  title: 'Taken? DUMP!',
  text: 'Get rid of it quickly. With one slot left, that brings the lid down, and can shut out a rival who threw the winning number.',
  picture: { lids: [[1, 3, 5]], thrown: [5], goes: 'DUMP', bad: true },
};
const WAITING: Step = {
  title: "Don't wait",
  text: 'When the raccoon is watching, holding on to a die that fits costs you five more.',
  picture: { lids: [[1, 2, 5, 6]], thrown: [4], goes: 'Held back: −5', bad: true },
};

export function scrambleHowTo(handsOnly: boolean): HowTo {
  const otherWays = handsOnly ? '' : ' Or click its slot or the dumpster, or press your DASH or DUMP key.';
  return {
    steps: [
      {
        title: 'Free? DASH!',
        text: 'Everyone throws at once. When your die lands, its ring lights: be first to put it in its slot. The last slot wins all six.',
        picture: { lids: [[1, 5]], thrown: [3], goes: 'DASH' },
      },
      {
        ...DUMP_STEP,
        text: `${DUMP_STEP.text} But read your die first! A wrong DASH or DUMP spills a second die, and a wrong DUMP loses the first too.`,
      },
      WAITING,
    ],
    ending: ALL_OUT,
    controls: `Drag or flick your die to its slot to DASH, or to the dumpster to DUMP. A gamepad's stick carries it too.${otherWays} ${RACING}`,
  };
}

export const HOW_TO = {
  classic: {
    steps: [
      FITS,
      {
        title: 'A taken number is dumped',
        text: 'If its slot is full, the die goes into the dumpster for good.',
        picture: { lids: [[1, 3, 5]], thrown: [5], goes: 'Dumped', bad: true },
      },
      SET,
    ],
    ending: LAST_STANDING,
    controls: THROWING,
  },
  tidyTrash: {
    steps: [
      {
        title: 'The lid fills in order',
        text: 'On your turn, throw one die. Only the next number fits: its slot glows.',
        picture: { lids: [[1, 2]], thrown: [3], goes: 'On the lid' },
      },
      {
        title: 'Anything else is dumped',
        text: 'Even a number with an empty slot goes into the dumpster if it is not the next one.',
        picture: { lids: [[1, 2]], thrown: [5], goes: 'Dumped', bad: true },
      },
      { ...SET, picture: { lids: [[1, 2, 3, 4, 5]], thrown: [6], goes: 'Take all six' } },
    ],
    ending: BY_LID,
    controls: THROWING,
  },
  binBattle: {
    steps: [
      {
        title: 'Two lids, twelve slots',
        text: "Your die goes on the dumpster's lid, or on the can's if that slot is full.",
        picture: { lids: [[1, 3, 5], [1]], thrown: [3], goes: 'Second lid' },
      },
      {
        title: 'A number on both lids is dumped',
        text: 'With its number on both lids, the die is lost. A full lid waits for the other.',
        picture: {
          lids: [
            [1, 3, 5],
            [1, 3],
          ],
          thrown: [3],
          goes: 'Dumped',
          bad: true,
        },
      },
      {
        title: 'The twelfth slot wins them all',
        text: 'Fill the last slot of both lids and all twelve dice are yours.',
        picture: {
          lids: [
            [1, 2, 3, 4, 5, 6],
            [1, 2, 3, 5, 6],
          ],
          thrown: [4],
          goes: 'Take all twelve',
        },
      },
    ],
    ending: BY_LID,
    controls: THROWING,
  },
  dumpAndDash: {
    steps: [
      {
        title: 'Free? DASH!',
        text: 'Everyone throws at once. On GO, be first to put your number on the lid. The last slot wins all six.',
        picture: { lids: [[1, 5]], thrown: [3], goes: 'DASH' },
      },
      DUMP_STEP,
      WAITING,
    ],
    ending: ALL_OUT,
    controls: `Press your DASH or DUMP key, or click the lid to DASH and the dumpster to DUMP. ${RACING}`,
  },
  wasteWar: {
    steps: [
      {
        title: 'The highest free number wins',
        text: 'Everyone throws at once. The best die goes on the lid by itself, and the rest are dumped.',
        picture: { lids: [[6]], thrown: [2, 6, 4], goes: 'The 4 fits' },
      },
      {
        title: 'A tie is a race',
        text: 'If you share the best number, wait for GO, then be first to DASH.',
        picture: { lids: [[4, 6]], thrown: [5, 5], goes: 'DASH' },
      },
      SET,
    ],
    ending: ALL_OUT,
    controls: `Press your DASH key, or click the lid. ${RACING}`,
  },
} satisfies Record<string, HowTo>;
