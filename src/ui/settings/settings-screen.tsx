import type { JSX } from 'preact';
import { patch } from '../../core/store';
import { t } from '../../locales/words';
import type { Settings } from '../../profile/settings';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { Choice, optionsFor } from '../parts/choice';
import { Slider, Toggle } from '../parts/fields';
import { KeyList } from '../parts/key-list';
import { speedOptions } from '../parts/named-options';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { BackupCard } from './backup-card';
import { LanguageCard } from './language-card';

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
      <h1>{t('common.settings')}</h1>
      <div class="columns">
        <section class="card form">
          <h2>{t('settings.sound')}</h2>
          <Slider label={t('settings.music')} {...bind('musicVolume')} />
          <Slider
            label={t('settings.effects')}
            value={values.effectsVolume}
            onChange={setEffects}
          />
          {installer.isAppleHandheld && <p class="note">{t('settings.silentSwitch')}</p>}
          {device.canVibrate && <Toggle label={t('settings.vibration')} {...bind('vibration')} />}
        </section>
        <section class="card form">
          <h2>{t('settings.play')}</h2>
          <Choice legend={t('settings.speed')} options={speedOptions()} {...bind('speed')} />
          <Choice
            legend={t('settings.confirm')}
            options={optionsFor(['small', 'always', 'never'], (value) =>
              t(`settings.confirms.${value}`),
            )}
            {...bind('confirm')}
          />
        </section>
        <section class="card form">
          <h2>{t('settings.look')}</h2>
          <Toggle
            label={t('settings.numerals')}
            note={t('settings.numeralsNote')}
            {...bind('numerals')}
          />
          <Toggle
            label={t('settings.coordinates')}
            note={t('settings.coordinatesNote')}
            {...bind('coordinates')}
          />
          <Choice
            legend={t('settings.motion')}
            options={optionsFor(['system', 'full', 'reduced'], (value) =>
              t(`settings.motions.${value}`),
            )}
            note={t('settings.motionNote')}
            {...bind('motion')}
          />
          <Choice
            legend={t('settings.quality')}
            options={optionsFor(['auto', 'high', 'medium', 'low'], (value) =>
              t(`settings.qualities.${value}`),
            )}
            {...bind('quality')}
          />
        </section>
        <LanguageCard />
        <BackupCard />
        <section class="card form">
          <h2>{t('keys.title')}</h2>
          <KeyList />
        </section>
      </div>
      <div class="button-grid">
        <Button onClick={() => router.go(ROUTES.howToPlay)}>{t('common.howToPlay')}</Button>
        <Button onClick={() => router.go(ROUTES.diagnostics)}>{t('settings.diagnostics')}</Button>
      </div>
      <p class="aside">{t('settings.credits')}</p>
    </div>
  );
}
