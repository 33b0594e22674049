import type { JSX } from 'preact';
import { plainSetup } from '../../match/game-record';
import { computer, person, type Player } from '../../match/player';
import { PRESETS } from '../../rules/rule-set';
import { Button } from '../parts/button';
import { CatPicture, tintOf } from '../parts/picture';
import { UpdateOffer } from '../parts/update-offer';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { startGame } from '../start-game';
import '../styles/modes.css';
import { COMMON, nameOf } from '../words/common';
import { MODES } from '../words/menus';

export function Modes(): JSX.Element {
  const services = useServices();
  const rival = computer('medium');
  const start = (other: Player): void =>
    startGame(services, plainSetup(PRESETS.classic, [person('mochi'), other]));
  return (
    <div class="page modes">
      <h1>{MODES.title}</h1>
      <UpdateOffer />
      <div class="mode-cards">
        <Button
          kind="primary mode"
          detail={MODES.onePlayerDetail(nameOf(rival))}
          onClick={() => start(rival)}
        >
          <span class="mode-cats">
            <CatPicture cat={rival.cat} mood="thinking" />
          </span>
          {MODES.onePlayer}
        </Button>
        <Button
          kind="primary mode"
          style={tintOf('biscuit')}
          detail={MODES.twoPlayersDetail}
          onClick={() => start(person('biscuit'))}
        >
          <span class="mode-cats">
            <CatPicture cat="mochi" mood="joy" />
            <CatPicture cat="biscuit" mood="smug" />
          </span>
          {MODES.twoPlayers}
        </Button>
      </div>
      <div class="button-grid">
        <Button onClick={() => services.router.go(ROUTES.howToPlay)}>{COMMON.howToPlay}</Button>
      </div>
    </div>
  );
}
