/** The colours that dice come in. Each has a symbol too, so that seats differ by more than colour. */
export const COLOURS = {
  red: { name: 'Red', body: '#e5383b', ink: '#ffffff', symbol: '▲' },
  blue: { name: 'Blue', body: '#1f6fe0', ink: '#ffffff', symbol: '●' },
  yellow: { name: 'Yellow', body: '#ffcb1f', ink: '#241a05', symbol: '★' },
  purple: { name: 'Purple', body: '#8f42d9', ink: '#ffffff', symbol: '◆' },
  green: { name: 'Green', body: '#7fdc3c', ink: '#10240a', symbol: '■' },
  white: { name: 'White', body: '#f6f1e7', ink: '#1d1b22', symbol: '✚' },
  orange: { name: 'Orange', body: '#ff8419', ink: '#2b1402', symbol: '▼' },
  pink: { name: 'Pink', body: '#ff8fc7', ink: '#2e0a1d', symbol: '♥' },
} as const;

export type ColourId = keyof typeof COLOURS;

export const COLOUR_IDS = Object.keys(COLOURS) as ColourId[];
