/** Tells the music what is happening, from what the HUD shows, so that it never gives a face away. */
import type { StoreApi } from 'zustand/vanilla';
import { CALM, type GameSound, type MusicMood } from '../../../audio/sound';
import { mix } from '../../../physics/maths';
import { tempoAfter } from '../driver/pace';
import type { HudState } from '../model/hud-state';
import type { DiceSession } from './context';

const TENSION = { relaxed: 0.2, normal: 0.55, frantic: 1 };

function moodOf({ options }: DiceSession, { view, phase, stakes }: HudState): MusicMood {
  if (!('hands' in options) || view.winners || phase === 'paused')
    return { tension: 0, silent: Boolean(stakes) };
  const tension =
    options.pace === 'rising' ? mix(TENSION.relaxed, 1, tempoAfter(view.volleys)) : TENSION[options.pace];
  return { tension, silent: false };
}

/** Returns a function that stops, and leaves the music calm. */
export function controlMusic(session: DiceSession, hud: StoreApi<HudState>, sound: GameSound): () => void {
  let playing = CALM;
  const unsubscribe = hud.subscribe((state) => {
    const mood = moodOf(session, state);
    if (mood.tension !== playing.tension || mood.silent !== playing.silent) sound.setMusicMood(mood);
    playing = mood;
  });
  return () => {
    unsubscribe();
    sound.setMusicMood(CALM);
  };
}
