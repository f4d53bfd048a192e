import { useStore } from 'zustand';
import { inSentence } from '../../../../presentation/names';
import type { Player } from '../../../../storage/players';
import { type PlayerProgress, progressOf } from '../../challenges/progress';
import { progress } from '../../challenges/stored-progress';

/** A player's progress, and their name for a sentence. */
export function useProgress(player: Player | undefined): { own: PlayerProgress; name: string | undefined } {
  return { own: progressOf(useStore(progress.store), player?.id), name: player && inSentence(player.name) };
}
