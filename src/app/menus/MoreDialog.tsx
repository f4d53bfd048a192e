import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';
import { FullScreenButton } from '../../ui/FullScreenButton';
import { MenuButton, type MenuItem } from './Title';

/** All that the title leaves out. */
export function MoreDialog({ items, onClose }: { items: MenuItem[]; onClose(): void }): ReactNode {
  return (
    <Dialog title={t`More`} onClose={onClose}>
      <div className="button-grid">
        {items.map((item) => (
          <MenuButton key={item.label} item={item} />
        ))}
        <FullScreenButton />
      </div>
    </Dialog>
  );
}
