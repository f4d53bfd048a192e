import type { ReactNode } from 'react';
import { createStore } from 'zustand/vanilla';
import type { MatchRecord } from '../match/record';

export interface LeaveWarning {
  title: string;
  text: string;
  /** Called when the player has answered that they do want to leave. */
  onLeave?(): void;
}

/** What is in the window: something in the canvas, and the page's elements over it. */
export interface Screen {
  scene: ReactNode;
  overlay: ReactNode;
  /** The match in play, so that it can be saved if the scene fails. */
  record?(): MatchRecord | null;
  /** Whether nothing would be lost or interrupted by reloading the page now. */
  idle?: boolean;
  /** Returns a question to ask before the browser's Back leaves this screen, or null if none is needed. */
  leaveWarning?(): LeaveWarning | null;
  dispose(): void;
}

export const screens = createStore<{ current: Screen | null; serial: number }>(() => ({
  current: null,
  serial: 0,
}));

export function showScreen(next: Screen): void {
  const { current, serial } = screens.getState();
  current?.dispose();
  screens.setState({ current: next, serial: serial + 1 });
}
