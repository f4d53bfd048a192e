import { useMemo } from 'react';
import { Source, type Texture } from 'three';
import { useDisposable, useTexture } from '../../../stage/canvas/assets';
import { useLettering } from '../ui/cards/use-lettering';

/** A painted texture with words written over it. It is replaced, and the old one freed, when the language changes. */
export function useLetteredTexture(url: string, write: (brush: CanvasRenderingContext2D) => void): Texture {
  const painted = useTexture(url);
  const lettering = useLettering();
  const owned = useMemo(() => {
    const picture = painted.image as HTMLImageElement;
    const canvas = Object.assign(document.createElement('canvas'), {
      width: picture.width,
      height: picture.height,
    });
    // This keeps the canvas off the graphics card, which would otherwise hold the picture twice.
    const brush = canvas.getContext('2d', { willReadFrequently: true });
    const texture = painted.clone();
    if (brush) {
      brush.drawImage(picture, 0, 0);
      write(brush);
      Object.assign(texture, { source: new Source(canvas), name: lettering, needsUpdate: true });
    }
    return { texture };
  }, [painted, write, lettering]);
  return useDisposable(owned).texture;
}
