import { writeFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import { paintCards } from './dino/cards';
import { buildClearing } from './dino/clearing';
import { paintStone } from './dino/stone';
import { packModel } from './glb';
import { buildAlley } from './models/alley';
import { buildCan } from './models/can';
import { buildDie } from './models/die';
import { buildDumpster } from './models/dumpster';
import { buildLid } from './models/lid';
import { buildPaw } from './models/paw';
import { buildRaccoon } from './models/raccoon';
import { buildToys } from './models/toys';
import { paintIcon } from './paint/icon';
import { paintStickers } from './paint/stickers';
import { paintBricks, paintGraffiti, paintPaving } from './paint/surfaces';

const body = buildDumpster();
const lid = buildLid();

const files: Record<string, Uint8Array> = {
  'models/die.glb': await packModel(buildDie(), 0.002),
  'models/dumpster.glb': await packModel({ body, ...lid }),
  'models/alley.glb': await packModel(buildAlley([body, lid.lid, lid.mat])),
  'models/raccoon.glb': await packModel(buildRaccoon(), 0.01),
  'models/paw.glb': await packModel(buildPaw(), 0.01),
  'models/can.glb': await packModel(buildCan(), 0.01),
  'models/toys.glb': await packModel(buildToys(), 0.01),
  'textures/stickers.webp': await paintStickers().encode('webp', 62),
  'textures/paving.webp': await paintPaving().encode('webp', 80),
  'textures/bricks.webp': await paintBricks().encode('webp', 70),
  'textures/graffiti.webp': await paintGraffiti().encode('webp', 50),
  'models/dino-clearing.glb': await packModel(buildClearing(), 0.01),
  'textures/dino-cards.webp': await paintCards().encode('webp', 78),
  'textures/dino-stone.webp': await paintStone().encode('webp', 72),
  'textures/icon-512.png': await paintIcon(512).encode('png'),
  'textures/icon-192.png': await paintIcon(192).encode('png'),
  'textures/favicon.png': await paintIcon(48, true).encode('png'),
};

for (const [path, bytes] of Object.entries(files)) {
  await writeFile(new URL(`../../${path}`, import.meta.url), bytes);
  console.log(`${path.padEnd(26)} ${(gzipSync(bytes).length / 1000).toFixed(1).padStart(5)} kB gzipped`);
}
