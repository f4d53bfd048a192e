import { t } from '@lingui/core/macro';
import { download } from '../../ui/download';

export async function savePicture(canvas: HTMLCanvasElement): Promise<void> {
  const picture = await new Promise<Blob | null>((done) => canvas.toBlob(done));
  if (!picture) throw new Error(t`This browser couldn't make the picture.`);
  download('dumpster-dice-throw.png', picture);
}
