/** Points for each unit of distance that the die travels. For the last two, they are points for each die. */
export const TRICK_POINTS = {
  'off-the-wall': 5,
  'onto-the-lid': 10,
  'into-the-dumpster': 10,
  'into-the-can': 25,
  'into-the-bucket': 25,
  'tin-cans': 4,
  'slam-dunk': 10,
  tower: 50,
} as const;

export type Trick = keyof typeof TRICK_POINTS;

export const TRICKS = Object.keys(TRICK_POINTS) as Trick[];

export interface TrickScore {
  trick: Trick;
  score: number;
}
