import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { RoomClient } from '../../../net/room-client';
import { Choice } from '../../../ui/Choice';
import { currentView, switchView } from '../../switch-view';
import { lacksWebGL, type View } from '../../view-choice';
import { nameOf } from './people';

/** Lets any page in a room become a controller, a plain table or the 3D table. */
export function ViewChoice({ client }: { client: RoomClient }): ReactNode {
  const { room, you } = useStore(client.state);
  const chosen = useStore(currentView);
  const canDraw = !lacksWebGL();
  // Several people can't share a controller.
  if (room.people.some(({ sharesWith }) => sharesWith === you)) return null;
  const hasBigScreen = room.people.some(({ id, device }) => id !== you && device === '3d');
  const view = chosen === 'controller' && !hasBigScreen ? 'plain' : chosen;
  const choices = [
    ...(hasBigScreen
      ? [
          [
            'controller',
            t({
              comment:
                'One of three views in a row on a phone. Only buttons, for someone who watches the big screen.',
              message: `Controller`,
            }),
          ] as const,
        ]
      : []),
    [
      'plain',
      t({
        comment: 'One of three views in a row on a phone. The game drawn flat, without 3D.',
        message: `Plain table`,
      }),
    ] as const,
    ...(canDraw
      ? [['3d', t({ comment: 'One of three views in a row on a phone.', message: `3D table` })] as const]
      : []),
  ];
  const hints: Record<View, string | undefined> = {
    controller: t`Watch ${{ name: nameOf(room, room.bigScreen) }}'s screen. If you can't see it, choose a table.`,
    plain: canDraw ? undefined : t`This browser can't draw the 3D table, as it has no WebGL 2.`,
    '3d': undefined,
  };
  return (
    <div className="view-choice">
      <Choice<View>
        label={t({
          context: 'which view',
          comment: 'The label of the choice between Controller, Plain table and 3D table.',
          message: `Play on`,
        })}
        hint={hints[view]}
        value={view}
        choices={choices}
        onChange={switchView}
      />
    </div>
  );
}
