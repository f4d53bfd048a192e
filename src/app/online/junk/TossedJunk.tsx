import { type CSSProperties, type ReactNode, useEffect, useState } from 'react';
import type { Junk } from '../../../net/client-messages';
import type { RoomClient } from '../../../net/room-client';
import { JunkPicture } from './JunkPicture';
import './junk.css';

interface Tossed {
  id: number;
  junk: Junk;
}

/** As long as its animation. */
const SHOWN_MS = 3200;
const MOST_SHOWN = 12;

/** Steps of an irrational size spread the tosses out, with no two close together. Both are from 0 to 1. */
function landingOf(id: number): CSSProperties {
  return { '--across': (id * 0.618) % 1, '--down': (id * 0.414) % 1 } as CSSProperties;
}

interface TossedJunkProps {
  client: RoomClient;
  /** Keeps it inside the bar that this is in, where it can hide no die and no slot. */
  staysInBar?: boolean;
}

/** What the watchers have thrown. It is drawn over the scene, so it suits any game and any camera. */
export function TossedJunk({ client, staysInBar }: TossedJunkProps): ReactNode {
  const [shown, setShown] = useState<Tossed[]>([]);
  useEffect(() => {
    let count = 0;
    return client.state.subscribe(({ toss }, before) => {
      if (!toss || toss === before.toss) return;
      const tossed = { id: ++count, junk: toss.junk };
      setShown((earlier) => [...earlier, tossed].slice(-MOST_SHOWN));
      setTimeout(() => setShown((all) => all.filter((each) => each !== tossed)), SHOWN_MS);
    });
  }, [client]);
  if (shown.length === 0) return null;
  return (
    <div className={staysInBar ? 'tossed-junk in-bar' : 'tossed-junk'}>
      {shown.map(({ id, junk }) => (
        <span key={id} data-junk={junk} style={landingOf(id)}>
          <JunkPicture junk={junk} />
        </span>
      ))}
    </div>
  );
}
