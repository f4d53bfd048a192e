import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { useSharedLink } from '../../ui/link-address';
import { notify } from '../../ui/Notices';
import { WhoCanOpen } from '../../ui/WhoCanOpen';
import { VideoDialog, type VideoRequest } from '../../video/VideoDialog';
import type { DrawFrame } from '../scene/FreeRollScene';
import { footageOf } from '../scene/footage';
import type { ThrowLink } from '../world/link/throw-link';
import type { ControlProps } from './control-props';
import { savePicture } from './save-picture';

const SLOW_MOTION = 0.25;

function ShareDialog({ link, onClose }: { link: ThrowLink; onClose(): void }): ReactNode {
  const shared = useSharedLink(`#${link.hash}`);
  const address = shared.settled ? shared.href : '';
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!address) return;
    navigator.clipboard?.writeText(address).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }, [address]);
  return (
    <Dialog title="Share this throw" onClose={onClose}>
      <p role="status">
        {copied ? 'The link is copied. ' : 'Copy this link. '}
        {link.hasMotion
          ? 'It plays the same throw, with the same faces.'
          : 'It shows the dice as they lie, with the same faces. The motion is too much for a link, but Video saves it.'}
      </p>
      <input
        type="text"
        readOnly
        aria-label="Link"
        value={address}
        onFocus={(event) => event.target.select()}
      />
      <WhoCanOpen link={shared} />
      {shared.isServed && shared.reach !== 'machine' && (
        <p className="aside">The link works for as long as the game's server runs at that address.</p>
      )}
    </Dialog>
  );
}

/** The last ten seconds: scrubbed, played slowly, saved or shared. */
export function ReplayBar({ presenter, state, draw }: ControlProps & { draw: DrawFrame }): ReactNode {
  const [link, setLink] = useState<ThrowLink | null>(null);
  const [video, setVideo] = useState<VideoRequest | null>(null);
  const scrubber = useRef<HTMLInputElement>(null);
  const { mode, hasHistory, atRest, dice, held, inBucket } = state;
  const isBusy = mode === 'loading';
  const canReplay = hasHistory && !isBusy;
  const canShare = !isBusy && atRest && dice > 0 && held === 0 && inBucket === null;
  const showError = (error: Error): void => notify('capture', { text: error.message });

  // The playhead moves on every frame, so it is written straight to the element.
  useEffect(
    () =>
      presenter.onPlayhead((at, length) => {
        const input = scrubber.current;
        if (!input) return;
        input.max = (Math.ceil(length * 100) / 100).toFixed(2);
        input.value = at >= length - 0.01 ? input.max : at.toFixed(2);
      }),
    [presenter],
  );

  function film(): void {
    setVideo({ title: 'Save a video', name: 'dumpster-dice-throw', footage: footageOf(presenter) });
  }

  return (
    <section className="bar replay-bar" aria-label="The last ten seconds">
      <button
        type="button"
        disabled={!canReplay}
        aria-label="Slow motion"
        onClick={() => presenter.toggleReplay(SLOW_MOTION)}
      >
        <Icon name={mode === 'replaying' ? 'pause' : 'play'} /> <span className="roomy">Slow motion</span>
      </button>
      <input
        ref={scrubber}
        type="range"
        aria-label="Seconds into the replay"
        disabled={!canReplay}
        step={0.01}
        onInput={({ currentTarget }) => presenter.scrub(Number(currentTarget.value))}
      />
      <button
        type="button"
        disabled={isBusy}
        onClick={() => savePicture(draw(presenter.pictureBox())).catch(showError)}
      >
        Picture
      </button>
      <button type="button" disabled={!canReplay} onClick={film}>
        Video
      </button>
      <button
        type="button"
        disabled={!canShare}
        title={canShare ? undefined : 'A throw can be shared once the dice rest and the bucket is put away.'}
        onClick={() => setLink(presenter.link())}
      >
        Share
      </button>
      {video && <VideoDialog request={video} onClose={() => setVideo(null)} />}
      {link && <ShareDialog link={link} onClose={() => setLink(null)} />}
    </section>
  );
}
