/** One picture of a cup's podium and its awards, to keep or to send. */

import { awardsOf } from '../../../cup/awards';
import { standingsOf } from '../../../cup/standings';
import { GAMES } from '../../../games/definitions';
import { formatDate } from '../../../i18n/format';
import { COLOURS } from '../../../match/colours';
import { inSentence } from '../../../presentation/names';
import { download } from '../../../ui/download';
import { canvasFont } from '../../../ui/one-typeface';
import { placeName } from '../../../ui/place';
import { describeAward, describeChampion } from '../cup-text';
import type { ShownEnding } from './shown-ending';

const WIDTH = 1200;
const HEAD = 130;
const SCENE = 638;
const CARD = { width: 380, height: 150, gap: 15, perRow: 3 };
const FOOT = 70;

/** The 3D scene as it is on screen, or else the flat picture that stands in for it. */
async function drawScene(paint: CanvasRenderingContext2D, { snapshot }: ShownEnding): Promise<void> {
  if (snapshot) {
    const { canvas, box } = snapshot();
    const [x, y, width, height] = box;
    const scale = Math.min(WIDTH / width, SCENE / height);
    const [left, top] = [WIDTH / 2 - (x + width / 2) * scale, HEAD + SCENE / 2 - (y + height / 2) * scale];
    paint.save();
    paint.clip(new Path2D(`M0 ${HEAD}h${WIDTH}v${SCENE}H0z`));
    paint.drawImage(canvas, left, top, canvas.width * scale, canvas.height * scale);
    paint.restore();
    return;
  }
  const svg = document.querySelector('.podium-picture')?.cloneNode(true) as SVGElement;
  svg.setAttribute('width', String(WIDTH));
  svg.setAttribute('height', String(SCENE));
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(svg))}`;
  await image.decode();
  paint.drawImage(image, 0, HEAD);
}

export async function savePicture(ending: ShownEnding): Promise<void> {
  const { cup } = ending.store.getState();
  const [standings, awards] = [standingsOf(cup), awardsOf(cup, GAMES)];
  const perRow = standings.length === 4 ? 2 : Math.min(CARD.perRow, standings.length);
  const rows = Math.ceil(standings.length / perRow);
  const height = HEAD + SCENE + rows * (CARD.height + CARD.gap) + FOOT;
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height });
  const paint = canvas.getContext('2d') as CanvasRenderingContext2D;
  function write(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    widest: number,
    role?: 'text',
  ): void {
    const font = canvasFont(text, size, role);
    Object.assign(paint, { font, fillStyle: colour, textAlign: 'center' }).fillText(text, x, y, widest);
  }

  Object.assign(paint, { fillStyle: '#1c142e' }).fillRect(0, 0, WIDTH, height);
  await drawScene(paint, ending);
  write(describeChampion(cup), WIDTH / 2, 90, 72, '#ffd23f', WIDTH - 60);
  for (const [index, { entrant, seat, place, points }] of standings.entries()) {
    const row = Math.floor(index / perRow);
    const inRow = Math.min(perRow, standings.length - row * perRow);
    const x = WIDTH / 2 + ((index % perRow) - (inRow - 1) / 2) * (CARD.width + CARD.gap);
    const y = HEAD + SCENE + CARD.gap + row * (CARD.height + CARD.gap);
    Object.assign(paint, { fillStyle: '#2c2146', strokeStyle: COLOURS[entrant.colour].body, lineWidth: 5 });
    paint.beginPath();
    paint.roundRect(x - CARD.width / 2, y, CARD.width, CARD.height, 20);
    paint.fill();
    paint.stroke();
    const { title, detail } = describeAward(awards[seat]);
    const widest = CARD.width - 30;
    write(`${placeName(place)}  ${inSentence(entrant.name)} · ${points}`, x, y + 48, 36, '#fff7e8', widest);
    write(title, x, y + 92, 32, '#ffd23f', widest);
    write(detail, x, y + 128, 24, '#cfc4e8', widest, 'text');
  }
  const date = formatDate(new Date(), { dateStyle: 'long' });
  write(`Dumpster Dice · ${date}`, WIDTH / 2, height - 22, 26, '#cfc4e8', WIDTH);
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!file) throw new Error('The canvas gave no picture.');
  download('dumpster-cup.png', file);
}
