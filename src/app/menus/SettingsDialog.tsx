import { t } from '@lingui/core/macro';
import { type ReactNode, useState } from 'react';
import { useLanguage } from '../../i18n/use-language';
import type { SeatSetup } from '../../match/seat';
import { distinctNames } from '../../presentation/names';
import { settings } from '../../storage/browser';
import { idByName } from '../../storage/players';
import type { Settings } from '../../storage/settings';
import { Choice } from '../../ui/Choice';
import { Dialog } from '../../ui/Dialog';
import { LanguageField } from '../../ui/LanguageField';
import { MuteButton } from '../../ui/MuteButton';
import { PlayerName } from '../../ui/PlayerName';
import { peelOff, timeLeft } from '../../ui/Sticker';
import { usePlayers } from '../../ui/use-players';
import { useSettings } from '../../ui/use-settings';
import { lastPeople } from './default-setup';
import { LazyControlsDialog } from './LazyControlsDialog';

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

interface SettingsDialogProps {
  /** The people whose keys it offers to change. Without any, they are those of the last set-up. */
  people?: SeatSetup[];
  onClose(): void;
}

export function SettingsDialog({ people, onClose }: SettingsDialogProps): ReactNode {
  useLanguage();
  const { quality, motion, botSpeed, stickers } = useSettings();
  const [controlsOf, setControlsOf] = useState<SeatSetup[] | null>(null);
  const { change } = settings;
  const profiles = usePlayers();
  const wearerOf = ({ name, player }: Settings['stickers'][number]): string =>
    player ?? idByName(name, profiles);
  const wearers = distinctNames(
    stickers.map((sticker) => (profiles.find(({ id }) => id === wearerOf(sticker)) ?? sticker).name),
  );
  return (
    <>
      <Dialog title={t`Settings`} onClose={onClose}>
        <div className="settings">
          <LanguageField />
          <VolumeSlider label={t`Effects volume`} setting="volume">
            <MuteButton />
          </VolumeSlider>
          <VolumeSlider label={t`Music volume`} setting="musicVolume" />
          <Choice
            label={t`Graphics`}
            value={quality}
            choices={
              [
                ['auto', t`Auto`],
                ['low', t({ context: 'graphics', message: 'Low' })],
                ['medium', t({ context: 'graphics', message: 'Medium' })],
                ['high', t({ context: 'graphics', message: 'High' })],
              ] as const
            }
            onChange={(to) => change({ quality: to })}
          />
          <Choice
            label={t`Motion`}
            value={motion}
            choices={
              [
                ['auto', t`System setting`],
                ['reduced', t({ context: 'motion', message: 'Reduced' })],
                ['full', t({ context: 'motion', message: 'Full' })],
              ] as const
            }
            onChange={(to) => change({ motion: to })}
          />
          <Choice
            label={t`Bot speed`}
            value={botSpeed}
            choices={
              [
                [1, t({ context: 'speed', message: 'Normal' })],
                [2, t({ context: 'speed', message: 'Twice' })],
                [4, t({ context: 'speed', message: 'Four times' })],
              ] as const
            }
            onChange={(to) => change({ botSpeed: to })}
          />
          <div className="field">
            <span>{t`Races`}</span>
            <button type="button" onClick={() => setControlsOf(people?.length ? people : lastPeople())}>
              {t`Keys and gamepads`}
            </button>
          </div>
        </div>
        {stickers.length > 0 && <h3>{t`Dino-poo stickers`}</h3>}
        <ul className="rows">
          {stickers.map((sticker, index) => (
            <li key={sticker.player ?? sticker.name}>
              <div className="grow">
                <PlayerName name={wearers[index]} player={wearerOf(sticker)} />
                <small>{timeLeft(sticker.since, Date.now())}</small>
              </div>
              <button type="button" onClick={() => peelOff(sticker)}>
                {t`Peel it off`}
              </button>
            </li>
          ))}
        </ul>
      </Dialog>
      {controlsOf && <LazyControlsDialog people={controlsOf} onClose={() => setControlsOf(null)} />}
    </>
  );
}
