/** What the page says when it can't get as far as a catalogue. The build writes these into `index.html`, in every language. */
export const EARLY_TEXT = {
  tooOld: [
    /* i18n */ 'This browser is too old for Dumpster Dice',
    /* i18n */ 'Update it, or use Chrome or Edge 111, Firefox 125, Safari 16.4, or anything newer.',
  ],
  didNotLoad: [
    /* i18n */ 'Dumpster Dice did not load',
    /* i18n */ 'Check your connection, and reload the page.',
  ],
};
