/** The colours that dice come in. Each has a symbol too, so that seats differ by more than colour. */
export const COLOURS = {
  red: { name: /* i18n */ 'Red', body: '#e5383b', ink: '#ffffff', symbol: '▲' },
  blue: { name: /* i18n */ 'Blue', body: '#1f6fe0', ink: '#ffffff', symbol: '●' },
  yellow: { name: /* i18n */ 'Yellow', body: '#ffcb1f', ink: '#241a05', symbol: '★' },
  purple: { name: /* i18n */ 'Purple', body: '#8f42d9', ink: '#ffffff', symbol: '◆' },
  green: { name: /* i18n */ 'Green', body: '#7fdc3c', ink: '#10240a', symbol: '■' },
  white: { name: /* i18n */ 'White', body: '#f6f1e7', ink: '#1d1b22', symbol: '✚' },
  orange: { name: /* i18n */ 'Orange', body: '#ff8419', ink: '#2b1402', symbol: '▼' },
  pink: { name: /* i18n */ 'Pink', body: '#ff8fc7', ink: '#2e0a1d', symbol: '♥' },
} as const;

export type ColourId = keyof typeof COLOURS;

export const COLOUR_IDS = Object.keys(COLOURS) as ColourId[];
