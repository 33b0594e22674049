import type { JSX } from 'preact';
import { patch } from '../../core/store';
import { t } from '../../locales/words';
import { plainSetup } from '../../match/game-record';
import { friendsPlayer, yourPlayer } from '../../profile/settings';
import { PRESETS, type PresetName } from '../../rules/rule-set';
import { useStore } from '../hooks';
import { versusOf } from '../joined';
import { shortNameOf } from '../names';
import { Button } from '../parts/button';
import { ByLinkButton } from '../parts/by-link-button';
import { Choice, type Option } from '../parts/choice';
import { presetOptions } from '../parts/named-options';
import { CatPicture } from '../parts/picture';
import { UpdateOffer } from '../parts/update-offer';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { startGame } from '../start-game';
import './modes.css';
import { OnePlayer } from './one-player';
import { Yourself } from './yourself';

function describedPresets(): Option<PresetName>[] {
  return presetOptions().map(({ value, label }) => ({
    value,
    label: (
      <>
        <b>{label}</b> <small>{t(`modes.presets.${value}`)}</small>
      </>
    ),
  }));
}

export function Modes(): JSX.Element {
  const services = useServices();
  const { settings, router } = services;
  const values = useStore(settings);
  const { preset } = values;
  const rules = PRESETS[preset];
  const [you, friend] = [yourPlayer(values), friendsPlayer(values)];
  return (
    <div class="page wide modes">
      <h1>{t('modes.title')}</h1>
      <UpdateOffer />
      <Choice
        legend={t('modes.rules')}
        kind="unlabelled presets"
        options={describedPresets()}
        value={preset}
        onChange={(picked) => patch(settings, { preset: picked })}
      />
      <div class="columns">
        <OnePlayer />
        <div class="mode-group">
          <Button
            kind="primary mode"
            onClick={() => startGame(services, plainSetup(rules, [you, friend]))}
          >
            <span class="mode-cats">
              <CatPicture cat={you.cat} mood="joy" />
              <CatPicture cat={friend.cat} mood="shocked" />
            </span>
            <span>
              {t('modes.twoPlayers')}{' '}
              {friend.name ? (
                <small class="rival">{versusOf([you, friend].map(shortNameOf))}</small>
              ) : (
                <small>{t('modes.twoPlayersDetail')}</small>
              )}
            </span>
          </Button>
          <div class="button-grid other-ways">
            <Button kind="tinted journey" onClick={() => router.go(ROUTES.journey)}>
              {t('journey.title')}
            </Button>
            <Button onClick={() => router.go(ROUTES.custom)}>{t('modes.custom')}</Button>
            <Button onClick={() => router.go(ROUTES.live)}>{t('live.title')}</Button>
            <ByLinkButton />
          </div>
          <Yourself />
        </div>
      </div>
    </div>
  );
}
