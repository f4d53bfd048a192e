import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { notify } from '../../ui/Notices';
import type { FreeRollPresenter } from '../presenter/presenter';
import type { FreeRollState } from '../presenter/state';
import type { FreeRollThrow } from '../world/free-roll-throw';
import { linkFor } from '../world/throw-link';
import { savePicture, saveVideo } from './capture';

export interface CaptureSources {
  /** Draws a frame now, and gives the canvas. */
  draw(): HTMLCanvasElement;
  audio(): MediaStream | null;
}

const SLOW_MOTION = 0.25;

function ShareDialog({ thrown, onClose }: { thrown: FreeRollThrow; onClose(): void }): ReactNode {
  const [link] = useState(() => new URL(`#${linkFor(thrown)}`, location.href).href);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    navigator.clipboard?.writeText(link).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }, [link]);
  return (
    <Dialog title="Share this throw" onClose={onClose}>
      <p role="status">
        {copied ? 'The link is copied.' : 'Copy this link.'} It shows the same throw, with the same faces.
      </p>
      <input type="text" readOnly aria-label="Link" value={link} onFocus={(event) => event.target.select()} />
    </Dialog>
  );
}

/** The Throw button, and what can be done with the last throw. */
export function ThrowBar({
  presenter,
  state,
  capture,
}: {
  presenter: FreeRollPresenter;
  state: FreeRollState;
  capture: CaptureSources;
}): ReactNode {
  const [sharing, setSharing] = useState<FreeRollThrow | null>(null);
  const [filming, setFilming] = useState(false);
  const scrubber = useRef<HTMLInputElement>(null);
  const { last, phase } = state;
  const disabled = !last || phase === 'rolling' || filming;
  const seconds = last?.clip.seconds ?? 1;
  const showError = (error: Error): void => notify('capture', { text: error.message });

  useEffect(
    () =>
      presenter.onPlayhead((at) => {
        if (scrubber.current && presenter.state.getState().phase !== 'in-hand')
          scrubber.current.value = String(at);
      }),
    [presenter],
  );

  function toggleSlowMotion(): void {
    const at = Number(scrubber.current?.value);
    if (phase === 'slow') void presenter.replay(at, 0);
    else void presenter.replay(at < seconds - 0.02 ? at : 0, SLOW_MOTION);
  }

  async function film(): Promise<void> {
    setFilming(true);
    await saveVideo(capture.draw, capture.audio(), () => presenter.replay(0, 1)).catch(showError);
    setFilming(false);
  }

  return (
    <section className="bar throw-bar" aria-label="The throw">
      <button type="button" disabled={disabled} onClick={toggleSlowMotion}>
        <Icon name={phase === 'slow' ? 'pause' : 'play'} /> Slow motion
      </button>
      <input
        ref={scrubber}
        type="range"
        aria-label="Seconds into the throw"
        disabled={disabled}
        max={Math.ceil(seconds * 100) / 100}
        step={0.01}
        defaultValue={0}
        onInput={({ currentTarget }) => presenter.replay(Math.min(seconds, Number(currentTarget.value)), 0)}
      />
      <button type="button" disabled={disabled} onClick={() => savePicture(capture.draw()).catch(showError)}>
        Picture
      </button>
      <button type="button" disabled={disabled} onClick={film}>
        {filming ? 'Recording…' : 'Video'}
      </button>
      <button type="button" disabled={disabled} onClick={() => setSharing(last)}>
        Share
      </button>
      <button type="button" className="primary" onClick={() => presenter.roll()}>
        {state.arena === 'dumpster' ? 'Pour' : 'Throw'} <kbd>Space</kbd>
      </button>
      {sharing && <ShareDialog thrown={sharing} onClose={() => setSharing(null)} />}
    </section>
  );
}
