import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { settings } from '../../../storage/browser';
import { useSettings } from '../../../ui/use-settings';
import { currentView } from '../../switch-view';

/** A controller has no Settings, so it is muted here. */
export function PhoneSound(): ReactNode {
  const { muted } = useSettings();
  if (useStore(currentView) === '3d') return null;
  return (
    <label className="field switch">
      <input type="checkbox" checked={!muted} onChange={() => settings.change({ muted: !muted })} />
      <span>{t`Sound`}</span>
    </label>
  );
}
