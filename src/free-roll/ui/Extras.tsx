import { msg, t } from '@lingui/core/macro';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { FitText } from '../../ui/FitText';
import { Icon } from '../../ui/Icon';
import { notify } from '../../ui/Notices';
import { VideoDialog, type VideoRequest } from '../../video/VideoDialog';
import { footageOf } from '../film/footage';
import type { DrawFrame } from '../scene/FreeRollScene';
import type { ThrowLink } from '../world/link/throw-link';
import type { ControlProps } from './control-props';
import { ShareDialog } from './ShareDialog';
import { savePicture } from './save-picture';

const SLOW_MOTION = 0.25;

function Extra({
  icon,
  label,
  ...button
}: ComponentProps<'button'> & { label: string; icon: ComponentProps<typeof Icon>['name'] }): ReactNode {
  return (
    <button type="button" {...button}>
      <Icon name={icon} />
      <FitText>{label}</FitText>
    </button>
  );
}

/** The small buttons, which appear once there is something to see again, keep or clear away. */
export function Extras({ presenter, actions, state, draw }: ControlProps & { draw: DrawFrame }): ReactNode {
  const [link, setLink] = useState<ThrowLink | null>(null);
  const [video, setVideo] = useState<VideoRequest | null>(null);
  const { mode, hasHistory, atRest, dice, held, inBucket, reading, view, ownsCamera } = state;
  const hasPlayed = mode !== 'loading' && (hasHistory || reading !== null);
  const canShare = atRest && dice > 0 && held === 0 && inBucket === null;
  const showError = (error: Error): void => notify('capture', { text: error.message });
  const film = (): void =>
    setVideo({ title: msg`Save a video`, name: 'dumpster-dice-throw', footage: footageOf(presenter) });

  return (
    <div className="extras">
      {(hasPlayed || ownsCamera) && (
        <Extra
          icon="expand"
          disabled={view.id === 'alley' && !ownsCamera}
          onClick={() => presenter.follower.choose('alley')}
          label={t({ comment: 'Small button: show the whole alley', message: `Whole alley` })}
        />
      )}
      {hasPlayed && (
        <>
          <Extra
            icon={mode === 'replaying' ? 'pause' : 'play'}
            disabled={!hasHistory}
            onClick={() => presenter.toggleReplay(SLOW_MOTION)}
            label={t`Slow motion`}
          />
          <Extra icon="video" disabled={!hasHistory} onClick={film} label={t`Video`} />
          <Extra
            icon="photo"
            onClick={() => savePicture(draw(presenter.pictureBox())).catch(showError)}
            label={t({ comment: 'Small button: save a picture', message: `Picture` })}
          />
          <Extra
            icon="share"
            disabled={!canShare}
            title={
              canShare ? undefined : t`A throw can be shared once the dice rest and the bucket is put away.`
            }
            onClick={() => setLink(presenter.link())}
            label={t`Share`}
          />
          <Extra
            icon="broom"
            disabled={dice === 0}
            onClick={() => actions.clear()}
            label={t({
              context: 'dice',
              comment: 'Small button: remove every die from the alley',
              message: `Clear`,
            })}
          />
        </>
      )}
      {video && <VideoDialog request={video} onClose={() => setVideo(null)} />}
      {link && <ShareDialog link={link} onClose={() => setLink(null)} />}
    </div>
  );
}
