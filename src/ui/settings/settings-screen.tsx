import type { JSX } from 'preact';
import { patch } from '../../core/store';
import type { Settings } from '../../profile/settings';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { Choice, optionsOf } from '../parts/choice';
import { Slider, Toggle } from '../parts/fields';
import { KeyList } from '../parts/key-list';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { COMMON } from '../words/common';
import { KEYS, SETTINGS_WORDS as WORDS } from '../words/settings';
import { BackupCard } from './backup-card';

interface Bound<Value> {
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function SettingsScreen(): JSX.Element {
  const { settings, device, stage, installer, router } = useServices();
  const values = useStore(settings);
  function bind<Key extends keyof Settings>(key: Key): Bound<Settings[Key]> {
    return { value: values[key], onChange: (value) => patch(settings, { [key]: value }) };
  }
  function setEffects(effectsVolume: number): void {
    patch(settings, { effectsVolume });
    stage.cues.push({ name: 'drop' });
  }

  return (
    <div class="page wide">
      <h1>{COMMON.settings}</h1>
      <div class="columns">
        <section class="card form">
          <h2>{WORDS.sound}</h2>
          <Slider label={WORDS.music} {...bind('musicVolume')} />
          <Slider label={WORDS.effects} value={values.effectsVolume} onChange={setEffects} />
          {installer.isAppleHandheld && <p class="note">{WORDS.silentSwitch}</p>}
          {device.canVibrate && <Toggle label={WORDS.vibration} {...bind('vibration')} />}
        </section>
        <section class="card form">
          <h2>{WORDS.play}</h2>
          <Choice legend={WORDS.speed} options={optionsOf(WORDS.speeds)} {...bind('speed')} />
          <Choice legend={WORDS.confirm} options={optionsOf(WORDS.confirms)} {...bind('confirm')} />
        </section>
        <section class="card form">
          <h2>{WORDS.look}</h2>
          <Toggle label={WORDS.numerals} note={WORDS.numeralsNote} {...bind('numerals')} />
          <Toggle label={WORDS.coordinates} note={WORDS.coordinatesNote} {...bind('coordinates')} />
          <Choice
            legend={WORDS.motion}
            options={optionsOf(WORDS.motions)}
            note={WORDS.motionNote}
            {...bind('motion')}
          />
          <Choice
            legend={WORDS.quality}
            options={optionsOf(WORDS.qualities)}
            {...bind('quality')}
          />
        </section>
        <BackupCard />
        <section class="card form">
          <h2>{KEYS.title}</h2>
          <KeyList />
        </section>
      </div>
      <Button onClick={() => router.go(ROUTES.diagnostics)}>{WORDS.diagnostics}</Button>
      <p class="aside">{WORDS.credits}</p>
    </div>
  );
}
