import { type ReactNode, useState } from 'react';
import { navigate } from '../navigation';
import { switchView } from '../switch-view';
import { hasWebGL } from '../view-choice';

/** What the controller's page shows outside a room. */
export function Home(): ReactNode {
  const [canDraw] = useState(hasWebGL);
  return (
    <div className="plain-message">
      <h1>{canDraw ? 'Dumpster Dice' : 'Dumpster Dice needs WebGL 2'}</h1>
      {!canDraw && (
        <p>
          This browser has it switched off, or can't use it on this machine. Turn on graphics acceleration in
          the browser's settings, or try a recent Chrome, Edge, Firefox or Safari. Until then you can still
          play in an online room, on a plain view of the table.
        </p>
      )}
      <button type="button" className="primary" onClick={() => navigate({ screen: 'online' })}>
        Join or open a room
      </button>
      {canDraw && (
        <button type="button" onClick={() => switchView('3d')}>
          Open the full game
          <small>with your matches and statistics</small>
        </button>
      )}
    </div>
  );
}
