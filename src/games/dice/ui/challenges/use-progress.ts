import { useStore } from 'zustand';
import type { SeatSetup } from '../../../../match/seat';
import { inSentence } from '../../../../presentation/names';
import { progress } from '../../../../storage/browser';
import { type PlayerProgress, progressOf } from '../../../../storage/progress';
import type { ChallengeLinks } from '../../../../ui/game-screen';
import { useMainPlayer } from '../../../../ui/use-players';

export interface ChallengeDialogProps {
  /** The main player's seat. It is asked for only when a match starts. */
  seat(): SeatSetup;
  links: ChallengeLinks;
  onClose(): void;
}

/** The main player's progress, and their name for a sentence. */
export function useProgress(): { own: PlayerProgress; name: string | undefined } {
  const player = useMainPlayer();
  return { own: progressOf(useStore(progress.store), player?.id), name: player && inSentence(player.name) };
}
