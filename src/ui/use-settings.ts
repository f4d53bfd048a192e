import { useStore } from 'zustand';
import { settings } from '../storage/browser';
import type { Settings } from '../storage/settings';

export function useSettings(): Settings {
  return useStore(settings.store);
}

export function wantsReducedMotion({ motion }: Settings): boolean {
  return motion === 'auto' ? matchMedia('(prefers-reduced-motion: reduce)').matches : motion === 'reduced';
}
