import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { settings } from '../storage/browser';
import { Icon } from './Icon';
import { useSettings } from './use-settings';

export function MuteButton(): ReactNode {
  const { muted } = useSettings();
  return (
    <button
      type="button"
      className="round"
      aria-label={t`Mute`}
      aria-pressed={muted}
      onClick={() => settings.change({ muted: !muted })}
    >
      <Icon name={muted ? 'muted' : 'sound'} />
    </button>
  );
}
