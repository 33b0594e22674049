import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { patch } from '../../core/store';
import { t } from '../../locales/words';
import { presetOf, withRules } from '../../match/custom-setup';
import type { Setup } from '../../match/game-record';
import { typedName } from '../../match/player';
import { loadSetup, saveSetup } from '../../profile/saved-setup';
import { type Settings, yourPlayer } from '../../profile/settings';
import { PRESETS, type PresetName, type RuleSet } from '../../rules/rule-set';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { Choice } from '../parts/choice';
import { LinkSetupSheet } from '../parts/link-setup-sheet';
import { presetOptions } from '../parts/named-options';
import { useServices } from '../services';
import { startGame } from '../start-game';
import './custom.css';
import { PlayersForm } from './players-form';
import { RulesForm } from './rules-form';

function setupIn(settings: Settings): Setup {
  return loadSetup(settings.customSetup, yourPlayer(settings));
}

function summaryOf({ cols, rows, players, turns }: RuleSet): string {
  return t('custom.summary', { cols, rows, cats: players, rounds: turns / players });
}

export function CustomScreen(): JSX.Element {
  const services = useServices();
  const { settings } = services;
  const setup = setupIn(useStore(settings));
  const change = (next: Setup): void => patch(settings, { customSetup: saveSetup(next) });
  const [inviting, setInviting] = useState(false);
  const people = [...setup.players.keys()].filter((seat) => !setup.players[seat].level);

  function start(): void {
    // Read afresh: a number typed just before this tap has only now been taken in.
    const latest = setupIn(settings.get());
    const players = latest.players.map((player) => ({ ...player, name: typedName(player.name) }));
    startGame(services, { ...latest, players });
  }

  return (
    <div class="page wide custom">
      <h1>{t('custom.title')}</h1>
      <Choice<PresetName | null>
        legend={t('custom.preset')}
        kind="unlabelled"
        options={presetOptions()}
        value={presetOf(setup)}
        onChange={(name) => name && change(withRules(setup, PRESETS[name]))}
      />
      <div class="columns">
        <RulesForm setup={setup} onChange={change} />
        <PlayersForm setup={setup} onChange={change} />
      </div>
      {people.length > 1 && <Button onClick={() => setInviting(true)}>{t('modes.byLink')}</Button>}
      {inviting && (
        <LinkSetupSheet
          first={setup}
          ownSeat={people[0]}
          offersRules={false}
          onStart={(chosen) => startGame(services, chosen, people[0])}
          onClose={() => setInviting(false)}
        />
      )}
      <Button kind="primary start" detail={summaryOf(setup.rules)} onClick={start}>
        {t('custom.start')}
      </Button>
    </div>
  );
}
