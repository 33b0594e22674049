import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { patch } from '../../core/store';
import { t } from '../../locales/words';
import { presetOf } from '../../match/custom-setup';
import { plainSetup, type Setup } from '../../match/game-record';
import { friendsPlayer, yourPlayer } from '../../profile/settings';
import { PRESETS } from '../../rules/rule-set';
import { Button } from './button';
import { LinkSetupSheet } from './link-setup-sheet';
import { useServices } from '../services';
import { startGame } from '../start-game';

/** The button that begins a game for two by link, with its sheet. */
export function ByLinkButton({ kind }: { readonly kind?: string }): JSX.Element {
  const services = useServices();
  const { settings } = services;
  const [isOpen, setOpen] = useState(false);
  const values = settings.get();
  function start(setup: Setup): void {
    patch(settings, { name: setup.players[0].name, preset: presetOf(setup) ?? values.preset });
    startGame(services, setup, 0);
  }
  return (
    <>
      <Button kind={kind} onClick={() => setOpen(true)}>
        {t('modes.byLink')}
      </Button>
      {isOpen && (
        <LinkSetupSheet
          first={plainSetup(PRESETS[values.preset], [
            yourPlayer(values),
            { ...friendsPlayer(values), name: '' },
          ])}
          ownSeat={0}
          offersRules
          onStart={start}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
