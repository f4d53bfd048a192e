import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { notify } from '../../ui/Notices';
import type { FreeRoll } from '../presenter/presenter';
import type { FreeRollState } from '../presenter/state';
import { linkFor, type Toss } from '../world/free-roll-throw';
import { savePicture, saveVideo } from './capture';

export interface Recorders {
  /** Draws a frame now, and gives the canvas. */
  draw(): HTMLCanvasElement;
  audio(): MediaStream | null;
}

const SLOW_MOTION = 0.25;

function ShareDialog({ toss, onClose }: { toss: Toss; onClose(): void }): ReactNode {
  const [link] = useState(() => new URL(`#${linkFor(toss)}`, location.href).href);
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
  table,
  state,
  recorders,
}: {
  table: FreeRoll;
  state: FreeRollState;
  recorders: Recorders;
}): ReactNode {
  const [sharing, setSharing] = useState<Toss | null>(null);
  const [filming, setFilming] = useState(false);
  const scrubber = useRef<HTMLInputElement>(null);
  const { last, phase } = state;
  const disabled = !last || phase === 'rolling' || filming;
  const seconds = last?.clip.seconds ?? 1;
  const complain = (error: Error): void => notify('capture', { text: error.message });

  useEffect(
    () =>
      table.onPlayhead((at) => {
        if (scrubber.current && table.state.getState().phase !== 'in-hand')
          scrubber.current.value = String(at);
      }),
    [table],
  );

  function toggleSlowMotion(): void {
    const at = Number(scrubber.current?.value);
    if (phase === 'slow') void table.replay(at, 0);
    else void table.replay(at < seconds - 0.02 ? at : 0, SLOW_MOTION);
  }

  async function film(): Promise<void> {
    setFilming(true);
    await saveVideo(recorders.draw, recorders.audio(), () => table.replay(0, 1)).catch(complain);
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
        onInput={({ currentTarget }) => table.replay(Math.min(seconds, Number(currentTarget.value)), 0)}
      />
      <button type="button" disabled={disabled} onClick={() => savePicture(recorders.draw()).catch(complain)}>
        Picture
      </button>
      <button type="button" disabled={disabled} onClick={film}>
        {filming ? 'Filming…' : 'Video'}
      </button>
      <button type="button" disabled={disabled} onClick={() => setSharing(last)}>
        Share
      </button>
      <button type="button" className="primary" onClick={() => table.roll()}>
        {state.arena === 'dumpster' ? 'Pour' : 'Throw'} <kbd>Space</kbd>
      </button>
      {sharing && <ShareDialog toss={sharing} onClose={() => setSharing(null)} />}
    </section>
  );
}
