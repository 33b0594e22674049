import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../locales/words';
import { presetOf, withRules } from '../../match/custom-setup';
import type { Setup } from '../../match/game-record';
import { typedName } from '../../match/player';
import type { Seat } from '../../rules/position';
import { PRESETS, type PresetName } from '../../rules/rule-set';
import { Button } from './button';
import { Choice } from './choice';
import { HelpToggles } from './help-toggles';
import './link-setup-sheet.css';
import { NameField } from './name-field';
import { presetOptions } from './named-options';
import { CatPicture } from './picture';
import { Sheet } from './sheet';

interface LinkSetupSheetProps {
  readonly first: Setup;
  readonly ownSeat: Seat;
  /** False where the rules have been chosen already. */
  readonly offersRules: boolean;
  readonly onStart: (setup: Setup) => void;
  readonly onClose: () => void;
}

/** What is asked before a game by link: names, rules, and what help there is. */
export function LinkSetupSheet(props: LinkSetupSheetProps): JSX.Element {
  const { first, ownSeat, offersRules, onStart, onClose } = props;
  const [setup, setSetup] = useState<Setup>({ ...first, allowsHints: false, faceToFace: false });
  const { players } = setup;

  function labelOf(seat: Seat): string {
    if (seat === ownSeat) return t('modes.yourName');
    return players.length === 2
      ? t('byLink.friendsName')
      : t('custom.nameOf', { number: seat + 1 });
  }
  function rename(seat: Seat, name: string): void {
    setSetup({ ...setup, players: players.with(seat, { ...players[seat], name }) });
  }
  function start(): void {
    const named = players.map((player) => ({ ...player, name: typedName(player.name) }));
    onStart({ ...setup, players: named });
  }

  return (
    <Sheet title={t('byLink.title')} onClose={onClose}>
      <p class="note">{t('byLink.help')}</p>
      <div class="columns">
        {players.map(
          ({ cat, name, level }, seat) =>
            !level && (
              <div class="named-cat" key={cat}>
                <CatPicture cat={cat} mood="calm" />
                <NameField
                  label={labelOf(seat)}
                  placeholder={labelOf(seat)}
                  value={name}
                  onChange={(typed) => rename(seat, typed)}
                />
              </div>
            ),
        )}
      </div>
      {offersRules && (
        <Choice<PresetName | null>
          legend={t('modes.rules')}
          kind="unlabelled in-pairs"
          options={presetOptions()}
          value={presetOf(setup)}
          onChange={(name) => name && setSetup(withRules(setup, PRESETS[name]))}
        />
      )}
      <div class="columns">
        <HelpToggles setup={setup} onChange={setSetup} byLink />
      </div>
      <Button kind="primary stuck" onClick={start}>
        {t('byLink.start')}
      </Button>
    </Sheet>
  );
}
