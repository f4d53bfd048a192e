export const FINISHES = ['gloss', 'matte', 'metal', 'marble', 'glow'] as const;

export type Finish = (typeof FINISHES)[number];
