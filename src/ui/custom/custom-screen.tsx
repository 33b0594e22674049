import type { JSX } from 'preact';
import { patch } from '../../core/store';
import { presetOf, withRules } from '../../match/custom-setup';
import type { Setup } from '../../match/game-record';
import { typedName } from '../../match/player';
import { loadSetup, saveSetup } from '../../profile/saved-setup';
import { PRESETS, type PresetName } from '../../rules/rule-set';
import { useSelected } from '../hooks';
import { Button } from '../parts/button';
import { Choice, optionsOf } from '../parts/choice';
import { useServices } from '../services';
import { startGame } from '../start-game';
import '../styles/custom.css';
import { CUSTOM, PRESET_NAMES } from '../words/custom';
import { PlayersForm } from './players-form';
import { RulesForm } from './rules-form';

export function CustomScreen(): JSX.Element {
  const services = useServices();
  const { settings } = services;
  const setup = loadSetup(useSelected(settings, (all) => all.customSetup));
  const change = (next: Setup): void => patch(settings, { customSetup: saveSetup(next) });

  function start(): void {
    // Read afresh: a number typed just before this tap has only now been taken in.
    const latest = loadSetup(settings.get().customSetup);
    const players = latest.players.map((player) => ({ ...player, name: typedName(player.name) }));
    startGame(services, { ...latest, players });
  }

  return (
    <div class="page wide custom">
      <h1>{CUSTOM.title}</h1>
      <Choice<PresetName | null>
        legend={CUSTOM.preset}
        kind="unlabelled"
        options={optionsOf(PRESET_NAMES)}
        value={presetOf(setup)}
        onChange={(name) => name && change(withRules(setup, PRESETS[name]))}
      />
      <div class="columns">
        <RulesForm setup={setup} onChange={change} />
        <PlayersForm setup={setup} onChange={change} />
      </div>
      <Button kind="primary start" detail={CUSTOM.summary(setup.rules)} onClick={start}>
        {CUSTOM.start}
      </Button>
    </div>
  );
}
