import jsQR from 'jsqr';

const HALVES = { '█': [1, 1], '▀': [1, 0], '▄': [0, 1], ' ': [0, 0] };
const PIXELS = 4;

/** Reads the QR code in a terminal's output as a camera would: a character is twice as tall as it is wide. */
export function readTerminalQr(output) {
  const lines = output.match(/[█▀][█▀▄ ]{20,}/g) ?? [];
  const rows = lines.flatMap((line) => [0, 1].map((half) => [...line].map((each) => HALVES[each][half])));
  const [width, height] = [rows[0].length * PIXELS, rows.length * PIXELS];
  const image = Uint8ClampedArray.from({ length: 4 * width * height }, (_, index) => {
    const pixel = Math.floor(index / 4);
    return 255 * rows[Math.floor(pixel / width / PIXELS)][Math.floor((pixel % width) / PIXELS)];
  });
  return jsQR(image, width, height, { inversionAttempts: 'dontInvert' })?.data;
}
