import type { ReactNode } from 'react';
import type { Cup } from '../../../cup/schema';
import type { MatchRecord, MatchSetup } from '../../../match/record';
import type { SeatSetup } from '../../../match/seat';
import type { Device } from '../../../net/client-messages';
import type { MatchFeed } from '../../../net/match-feed';
import type { RoomClient } from '../../../net/room-client';
import type { MatchResult } from '../../../storage/saved-result';
import type { PracticeTerms } from '../../../ui/game-screen';
import type { ShownEnding } from '../../cup/ending/shown-ending';
import type { Screen } from '../../current-screen';
import type { MenuItem } from '../../menus/Title';

export interface MatchInRoom extends Pick<Screen, 'leaveWarning'> {
  client: RoomClient;
  feed: MatchFeed;
  /** The match's seats, each with its `player`. */
  seats: SeatSetup[];
  link: string;
  /** The cup of which this is the next game. It stays as it was then, so that it gives no result away. */
  cup: Cup | null;
  /** What the result offers. The first is the main one. */
  resultActions: MenuItem[];
  leave: MenuItem;
  /** False once the room has moved on, for code that awaits before it shows the match. */
  isCurrent(): boolean;
}

/** It is played on this page alone, before the room's match. */
export interface WarmUpInRoom extends Pick<MatchInRoom, 'client' | 'leave' | 'leaveWarning' | 'isCurrent'> {
  setup: MatchSetup;
  terms: PracticeTerms;
}

/** How a page shows a room: in 3D, or on a controller. Joining and the lobby are the same in both. */
export interface RoomViews {
  device: Device;
  /** Shows a dialog or the lobby. */
  show(overlay: ReactNode, leaveWarning?: Screen['leaveWarning']): void;
  /** Shows the end of a cup: any throw for a tie, and the podium. */
  showEnding(ending: ShownEnding, overlay: ReactNode, leaveWarning?: Screen['leaveWarning']): void;
  showMatch(match: MatchInRoom): Promise<void>;
  showWarmUp(warmUp: WarmUpInRoom): Promise<void>;
  howToPlay(setup: MatchSetup): Promise<ReactNode>;
  /** Resolves once the match is safely in this browser. */
  storeMatch(result: MatchResult, record: MatchRecord | null): Promise<void>;
}
