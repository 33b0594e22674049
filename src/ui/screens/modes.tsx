import type { JSX } from 'preact';
import { patch } from '../../core/store';
import { plainSetup } from '../../match/game-record';
import { computer, firstFreeCat, person, type Player } from '../../match/player';
import { yourPlayer } from '../../profile/settings';
import { PRESETS, type PresetName } from '../../rules/rule-set';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { Choice, optionsOf } from '../parts/choice';
import { LevelPicker } from '../parts/level-picker';
import { CatPicture, tintOf } from '../parts/picture';
import { UpdateOffer } from '../parts/update-offer';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { startGame } from '../start-game';
import './modes.css';
import { nameOf } from '../words/common';
import { PRESET_NAMES } from '../words/custom';
import { RIVALS, LEVEL_LINES, LEVEL_NAMES } from '../words/levels';
import { MODES } from '../words/menus';
import { Yourself } from './yourself';

const PRESET_OPTIONS = optionsOf<PresetName>(PRESET_NAMES).map(({ value, label }) => ({
  value,
  label: (
    <>
      <b>{label}</b> <small>{MODES.presets[value]}</small>
    </>
  ),
}));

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
  const order = (first: string, last: string): JSX.Element => (
    <>
      {first} {rules.turns > 0 && <small>{last}</small>}
    </>
  );
  return (
    <div class="page wide modes">
      <h1>{MODES.title}</h1>
      <UpdateOffer />
      <Choice
        legend={MODES.rules}
        kind="unlabelled presets"
        options={PRESET_OPTIONS}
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
              { value: true, label: order(RIVALS.catStarts(nameOf(rival)), MODES.youLast) },
              { value: false, label: order(RIVALS.youStart, MODES.catLast(nameOf(rival))) },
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
              {MODES.twoPlayers} <small>{MODES.twoPlayersDetail}</small>
            </span>
          </Button>
          <div class="button-grid">
            <Button onClick={() => router.go(ROUTES.custom)}>{MODES.custom}</Button>
            <Button onClick={() => startGame(services, plainSetup(rules, friends), 0)}>
              {MODES.byLink}
            </Button>
          </div>
          <Yourself />
        </div>
      </div>
    </div>
  );
}
