import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVEL_RATINGS } from '../../core/levels';
import { patch } from '../../core/store';
import { t } from '../../locales/words';
import { plainSetup, type Setup } from '../../match/game-record';
import { computer, firstFreeCat, person, type Player } from '../../match/player';
import { yourPlayer } from '../../profile/settings';
import { presetOf } from '../../match/custom-setup';
import { PRESETS, type PresetName } from '../../rules/rule-set';
import { useStore } from '../hooks';
import { nameOf } from '../names';
import { Button } from '../parts/button';
import { Choice, type Option } from '../parts/choice';
import { LevelPicker } from '../parts/level-picker';
import { LinkSetupSheet } from '../parts/link-setup-sheet';
import { presetOptions } from '../parts/named-options';
import { CatPicture, tintOf } from '../parts/picture';
import { UpdateOffer } from '../parts/update-offer';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { startGame } from '../start-game';
import './modes.css';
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
  const { level, computerStarts, preset } = values;
  const rules = PRESETS[preset];
  const you = yourPlayer(values);
  const friends = [you, person(firstFreeCat([you.cat]))];
  const rival = computer(level, you.cat);
  const start = (players: Player[]): void => startGame(services, plainSetup(rules, players));
  const [inviting, setInviting] = useState(false);
  function startByLink(setup: Setup): void {
    patch(settings, { name: setup.players[0].name, preset: presetOf(setup) ?? preset });
    startGame(services, setup, 0);
  }
  const order = (first: string, last: string): JSX.Element => (
    <>
      {first} {rules.turns > 0 && <small>{last}</small>}
    </>
  );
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
        <div class="mode-group" style={tintOf(rival.cat)}>
          <Button
            kind="primary mode"
            onClick={() => start(computerStarts ? [rival, you] : [you, rival])}
          >
            <span class="mode-cats">
              <CatPicture cat={rival.cat} mood="smug" />
            </span>
            <span>
              {t('modes.onePlayer')}{' '}
              <small class="rival">
                {t('rivals.rival', {
                  cat: nameOf(rival),
                  level: t(`level.${level}`),
                  rating: LEVEL_RATINGS[level],
                })}
              </small>{' '}
              <small>{t(`levelLine.${level}`)}</small>
            </span>
          </Button>
          <LevelPicker level={level} onChange={(picked) => patch(settings, { level: picked })} />
          <Choice
            legend={t('rivals.whoStarts')}
            kind="unlabelled"
            options={[
              {
                value: true,
                label: order(t('rivals.catStarts', { cat: nameOf(rival) }), t('modes.youLast')),
              },
              {
                value: false,
                label: order(t('rivals.youStart'), t('modes.catLast', { cat: nameOf(rival) })),
              },
            ]}
            value={computerStarts}
            onChange={(picked) => patch(settings, { computerStarts: picked })}
          />
        </div>
        <div class="mode-group">
          <Button kind="primary mode" onClick={() => start(friends)}>
            <span class="mode-cats">
              <CatPicture cat={friends[0].cat} mood="joy" />
              <CatPicture cat={friends[1].cat} mood="shocked" />
            </span>
            <span>
              {t('modes.twoPlayers')} <small>{t('modes.twoPlayersDetail')}</small>
            </span>
          </Button>
          <div class="button-grid">
            <Button onClick={() => router.go(ROUTES.custom)}>{t('modes.custom')}</Button>
            <Button onClick={() => setInviting(true)}>{t('modes.byLink')}</Button>
          </div>
          <Yourself />
        </div>
      </div>
      {inviting && (
        <LinkSetupSheet
          first={plainSetup(rules, friends)}
          ownSeat={0}
          offersRules
          onStart={startByLink}
          onClose={() => setInviting(false)}
        />
      )}
    </div>
  );
}
