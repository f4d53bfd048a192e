import { writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { CAST } from '../../src/match/cast';
import { COLOUR_IDS } from '../../src/match/colours';
import { ANIMALS } from './cast/animals';
import { buildFigure } from './cast/figure';
import { paintCards } from './dino/cards';
import { buildClearing } from './dino/clearing';
import { dinosaur } from './dino/diners';
import { paintSticker } from './dino/sticker';
import { paintStone } from './dino/stone';
import { packModel } from './glb';
import { buildAlley } from './models/alley';
import { buildCan } from './models/can';
import { buildDie } from './models/die';
import { buildDumpster } from './models/dumpster';
import { buildLid } from './models/lid';
import { buildToys } from './models/toys';
import { paintIcon } from './paint/icon';
import { paintStickers } from './paint/stickers';
import { paintBricks, paintGraffiti, paintPaving } from './paint/surfaces';
import { paintLidFloor, paintWear } from './paint/wear';

const body = buildDumpster();
const lid = buildLid();

const files: Record<string, () => Promise<Uint8Array>> = {
  'models/die.glb': () => packModel(buildDie(), 0.002),
  'models/dumpster.glb': () => packModel({ body, ...lid }, 0.01),
  'models/alley.glb': () => packModel(buildAlley([body, lid.lid, lid.mat])),
  'models/can.glb': () => packModel(buildCan(), 0.01),
  'models/toys.glb': () => packModel(buildToys(), 0.01),
  'textures/stickers.webp': () => paintStickers().encode('webp', 62),
  'textures/paving.webp': () => paintPaving().encode('webp', 80),
  'textures/lid.webp': () => paintLidFloor().encode('webp', 86),
  'textures/wear.webp': () => paintWear().encode('webp', 60),
  'textures/bricks.webp': () => paintBricks().encode('webp', 70),
  'textures/graffiti.webp': () => paintGraffiti().encode('webp', 50),
  'models/dino-clearing.glb': () => packModel(buildClearing(), 0.01),
  'textures/dino-cards.webp': () => paintCards().encode('webp', 78),
  'textures/dino-sticker.webp': () => paintSticker().encode('webp', 80),
  'textures/dino-stone.webp': () => paintStone().encode('webp', 72),
  'textures/icon-512.png': () => paintIcon(512).encode('png'),
  'textures/icon-192.png': () => paintIcon(192).encode('png'),
  'textures/favicon.png': () => paintIcon(48, true).encode('png'),
};
for (const name of CAST)
  files[`models/cast/${name}.glb`] = () => packModel(buildFigure(ANIMALS[name]), 0.012);
for (const colour of COLOUR_IDS)
  files[`models/dinosaurs/${colour}.glb`] = () => packModel(buildFigure(dinosaur(colour)), 0.012);

/** With words after the command, only the files whose paths contain one of them are built. */
const wanted = process.argv.slice(2);

for (const [path, build] of Object.entries(files)) {
  if (wanted.length > 0 && !wanted.some((word) => path.includes(word))) continue;
  const bytes = await build();
  await writeFile(new URL(`../../${path}`, import.meta.url), bytes);
  console.log(`${path.padEnd(30)} ${(gzipSync(bytes).length / 1000).toFixed(1).padStart(5)} kB gzipped`);
}
