import type { JSX } from 'preact';
import { patch } from '../../core/store';
import { plainSetup } from '../../match/game-record';
import { computer, person, type Player } from '../../match/player';
import { PRESETS } from '../../rules/rule-set';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { LevelPicker } from '../parts/level-picker';
import { CatPicture, tintOf } from '../parts/picture';
import { UpdateOffer } from '../parts/update-offer';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { startGame } from '../start-game';
import '../styles/modes.css';
import { nameOf } from '../words/common';
import { RIVALS, LEVEL_LINES, LEVEL_NAMES } from '../words/levels';
import { MODES } from '../words/menus';

export function Modes(): JSX.Element {
  const services = useServices();
  const { settings, router } = services;
  const { level, computerStarts } = useStore(settings);
  const you = person('mochi');
  const friends = [you, person('biscuit')];
  const rival = computer(level);
  const start = (players: Player[]): void =>
    startGame(services, plainSetup(PRESETS.classic, players));
  return (
    <div class="page wide modes">
      <h1>{MODES.title}</h1>
      <UpdateOffer />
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
              {MODES.onePlayer}{' '}
              <small class="rival">{RIVALS.rival(nameOf(rival), LEVEL_NAMES[level])}</small>{' '}
              <small>{LEVEL_LINES[level]}</small>
            </span>
          </Button>
          <LevelPicker level={level} onChange={(picked) => patch(settings, { level: picked })} />
          <Choice
            legend={RIVALS.whoStarts}
            kind="unlabelled"
            options={[
              { value: false, label: RIVALS.youStart },
              { value: true, label: RIVALS.catStarts(nameOf(rival)) },
            ]}
            value={computerStarts}
            onChange={(picked) => patch(settings, { computerStarts: picked })}
          />
        </div>
        <div class="mode-group">
          <Button kind="primary mode" onClick={() => start(friends)}>
            <span class="mode-cats">
              <CatPicture cat="mochi" mood="joy" />
              <CatPicture cat="biscuit" mood="shocked" />
            </span>
            <span>
              {MODES.twoPlayers} <small>{MODES.twoPlayersDetail}</small>
            </span>
          </Button>
          <div class="button-grid">
            <Button onClick={() => router.go(ROUTES.custom)}>{MODES.custom}</Button>
            <Button onClick={() => startGame(services, plainSetup(PRESETS.classic, friends), 0)}>
              {MODES.byLink}
            </Button>
          </div>
        </div>
      </div>
    </div>
  );
}
