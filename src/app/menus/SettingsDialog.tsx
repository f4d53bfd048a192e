import { type ReactNode, useState } from 'react';
import { distinctNames } from '../../presentation/names';
import { settings } from '../../storage/browser';
import { idByName } from '../../storage/players';
import type { Settings } from '../../storage/settings';
import { Choice, capitalised } from '../../ui/Choice';
import { Dialog } from '../../ui/Dialog';
import { MuteButton } from '../../ui/MuteButton';
import { PlayerName } from '../../ui/PlayerName';
import { peelOff, STICKER_NAME, timeLeft } from '../../ui/Sticker';
import { usePlayers } from '../../ui/use-players';
import { BOT_SPEEDS, useSettings } from '../../ui/use-settings';
import { LazyControlsDialog } from './LazyControlsDialog';

const QUALITIES = [
  ['auto', 'Auto'],
  ['low', 'Low'],
  ['medium', 'Medium'],
  ['high', 'High'],
] as const;

const MOTIONS = [
  ['auto', 'System setting'],
  ['reduced', 'Reduced'],
  ['full', 'Full'],
] as const;

interface VolumeSliderProps {
  label: string;
  setting: 'volume' | 'musicVolume';
  children?: ReactNode;
}

function VolumeSlider({ label, setting, children }: VolumeSliderProps): ReactNode {
  return (
    <div className="field">
      <label htmlFor={setting}>{label}</label>
      <input
        id={setting}
        type="range"
        min={0}
        max={1}
        step={0.05}
        value={useSettings()[setting]}
        onChange={(event) => settings.change({ [setting]: Number(event.target.value) })}
      />
      {children}
    </div>
  );
}

export function SettingsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { quality, motion, botSpeed, stickers } = useSettings();
  const [showsControls, setShowsControls] = useState(false);
  const { change } = settings;
  const profiles = usePlayers();
  const wearerOf = ({ name, player }: Settings['stickers'][number]): string =>
    player ?? idByName(name, profiles);
  const wearers = distinctNames(
    stickers.map((sticker) => (profiles.find(({ id }) => id === wearerOf(sticker)) ?? sticker).name),
  );
  return (
    <>
      <Dialog title="Settings" onClose={onClose}>
        <div className="settings">
          <VolumeSlider label="Effects volume" setting="volume">
            <MuteButton />
          </VolumeSlider>
          <VolumeSlider label="Music volume" setting="musicVolume" />
          <Choice
            label="Graphics"
            value={quality}
            choices={QUALITIES}
            onChange={(to) => change({ quality: to })}
          />
          <Choice label="Motion" value={motion} choices={MOTIONS} onChange={(to) => change({ motion: to })} />
          <Choice
            label="Bot speed"
            value={botSpeed}
            choices={BOT_SPEEDS}
            onChange={(to) => change({ botSpeed: to })}
          />
          <div className="field">
            <span>Races</span>
            <button type="button" onClick={() => setShowsControls(true)}>
              Keys and gamepads
            </button>
          </div>
        </div>
        {stickers.length > 0 && <h3>{capitalised(STICKER_NAME)}s</h3>}
        <ul className="rows">
          {stickers.map((sticker, index) => (
            <li key={sticker.player ?? sticker.name}>
              <div className="grow">
                <PlayerName name={wearers[index]} player={wearerOf(sticker)} />
                <small>{timeLeft(sticker.since, Date.now())}</small>
              </div>
              <button type="button" onClick={() => peelOff(sticker)}>
                Peel it off
              </button>
            </li>
          ))}
        </ul>
      </Dialog>
      {showsControls && <LazyControlsDialog onClose={() => setShowsControls(false)} />}
    </>
  );
}
