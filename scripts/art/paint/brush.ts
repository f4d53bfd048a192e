import { createRequire } from 'node:module';
import { type Canvas, createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { pipPlaces } from '../models/die';
import { PALETTE } from '../palette';

export type Brush = SKRSContext2D;

const FONT = '@fontsource/lilita-one/files/lilita-one-latin-400-normal.woff2';
GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT), 'Lilita One');

export function picture(width: number, height: number, paint: (brush: Brush) => void): Canvas {
  const canvas = createCanvas(width, height);
  const brush = canvas.getContext('2d');
  brush.lineJoin = brush.lineCap = 'round';
  paint(brush);
  return canvas;
}

/** Paints about a new origin, turned by `angle`. */
export function at(brush: Brush, x: number, y: number, angle: number, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(angle);
  paint();
  brush.restore();
}

/** A rounded rectangle about the origin. */
export function slab(brush: Brush, width: number, height: number, radius: number, colour: string): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.roundRect(-width / 2, -height / 2, width, height, radius);
  brush.fill();
}

export function dot(brush: Brush, x: number, y: number, radius: number, colour: string): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.arc(x, y, radius, 0, Math.PI * 2);
  brush.fill();
}

/** Capitals centred on the origin's x and on `y`, with outlines listed from the outermost in. */
export function word(
  brush: Brush,
  text: string,
  y: number,
  size: number,
  colour: string,
  outlines: [string, number][] = [],
): void {
  brush.font = `${size}px "Lilita One"`;
  brush.textAlign = 'center';
  const baseline = y + size * 0.35;
  for (const [stroke, width] of outlines) {
    brush.strokeStyle = stroke;
    brush.lineWidth = width;
    brush.strokeText(text, 0, baseline);
  }
  brush.fillStyle = colour;
  brush.fillText(text, 0, baseline);
}

export function dieFace(brush: Brush, face: number, side: number, body: string, ink: string): void {
  slab(brush, side * 1.14, side * 1.14, side * 0.27, PALETTE.navy);
  slab(brush, side, side, side * 0.2, body);
  for (const [x, y] of pipPlaces(face)) dot(brush, x * side * 0.26, y * side * 0.26, side * 0.105, ink);
}
