import type { MessageDescriptor } from '@lingui/core';
import { msg, t } from '@lingui/core/macro';
import { type ReactNode, useEffect, useState } from 'react';
import { translate } from '../i18n/translate';
import { useLanguage } from '../i18n/use-language';
import { settings } from '../storage/browser';
import { Dialog } from '../ui/Dialog';
import { download } from '../ui/download';
import type { MakeFootage } from '../ui/footage';
import { SHAPES, type Shape } from './shapes';

export interface VideoRequest {
  title: MessageDescriptor;
  /** The file's name, without its extension. */
  name: string;
  footage: MakeFootage;
}

type Status =
  | { type: 'rendering'; share: number }
  | { type: 'done'; file: File; url: string }
  | { type: 'failed'; text: string };

function whyUnsupported(): string {
  return isSecureContext
    ? t`This browser can't encode video. Try a current Chrome, Edge, Firefox or Safari.`
    : t`Browsers make videos only on pages that are served over HTTPS, or by this computer. Open the game there.`;
}

const LABELS: Record<Shape, Record<'name' | 'use', MessageDescriptor>> = {
  wide: {
    name: msg({ comment: 'Shape of a video', message: `Wide` }),
    use: msg({ comment: 'Under the shape Wide', message: `for a big screen` }),
  },
  square: {
    name: msg({ comment: 'Shape of a video', message: `Square` }),
    use: msg({ comment: 'Under the shape Square', message: `for a chat` }),
  },
  upright: {
    name: msg({ comment: 'Shape of a video', message: `Upright` }),
    use: msg({ comment: 'Under the shape Upright', message: `for a phone` }),
  },
};

function ShapeChooser({ onChoose }: { onChoose(shape: Shape): void }): ReactNode {
  return (
    <div className="video-shapes">
      {(Object.keys(SHAPES) as Shape[]).map((shape) => (
        <button key={shape} type="button" onClick={() => onChoose(shape)}>
          <i style={{ width: `${3 * Math.sqrt(SHAPES[shape])}rem`, aspectRatio: SHAPES[shape] }} />
          {translate(LABELS[shape].name)} <small>{translate(LABELS[shape].use)}</small>
        </button>
      ))}
    </div>
  );
}

interface RenderingProps {
  request: VideoRequest;
  shape: Shape;
  onAgain(): void;
  onClose(): void;
}

/** Renders a video, saves it, and shows it. Unmounting it cancels it. */
function Rendering({ request, shape, onAgain, onClose }: RenderingProps): ReactNode {
  const [status, setStatus] = useState<Status>({ type: 'rendering', share: 0 });

  useEffect(() => {
    const cancelling = new AbortController();
    const { signal } = cancelling;
    const show = (next: Status): void => void (signal.aborted || setStatus(next));

    async function render(): Promise<void> {
      const { renderVideo } = await import('./render-video');
      const onProgress = (share: number): void => show({ type: 'rendering', share });
      const file = await renderVideo(request.footage, {
        name: `${request.name}-${shape}`,
        shape,
        quality: settings.store.getState().quality,
        signal,
        onProgress,
      });
      if (!file || signal.aborted) return show({ type: 'failed', text: whyUnsupported() });
      const url = URL.createObjectURL(file);
      signal.addEventListener('abort', () => URL.revokeObjectURL(url));
      download(file.name, file);
      show({ type: 'done', file, url });
    }

    render().catch((error: Error) =>
      show({
        type: 'failed',
        text: t`The video couldn't be made (${{ cause: error.message }}). Check the connection, or lower Graphics in Settings, and try again.`,
      }),
    );
    return () => cancelling.abort();
  }, [request, shape]);

  return (
    <div className="stack video">
      <p role="status">
        {status.type === 'rendering' && t`Drawing the video, frame by frame. You can switch to another tab.`}
        {status.type === 'done' &&
          t`The video is ready. Look for ${{ fileName: status.file.name }} in your downloads.`}
        {status.type === 'failed' && status.text}
      </p>
      {status.type === 'rendering' && <progress aria-label={t`Progress`} value={status.share} />}
      {status.type === 'done' && (
        <video src={status.url} controls autoPlay muted={settings.store.getState().muted} playsInline />
      )}
      <div className="field">
        {status.type === 'done' && (
          <button type="button" onClick={onAgain}>
            {t({
              comment: 'Button: make the video again, wide, square or upright',
              message: `Another shape`,
            })}
          </button>
        )}
        {/* biome-ignore lint/a11y/noAutofocus: the button that had the focus has just gone */}
        <button type="button" autoFocus onClick={onClose}>
          {status.type === 'rendering' ? t`Cancel` : t`Done`}
        </button>
      </div>
    </div>
  );
}

export function VideoDialog({ request, onClose }: { request: VideoRequest; onClose(): void }): ReactNode {
  useLanguage();
  const [shape, setShape] = useState<Shape | null>(null);
  return (
    <Dialog title={translate(request.title)} onClose={onClose}>
      {shape ? (
        <Rendering request={request} shape={shape} onAgain={() => setShape(null)} onClose={onClose} />
      ) : (
        <ShapeChooser onChoose={setShape} />
      )}
    </Dialog>
  );
}
