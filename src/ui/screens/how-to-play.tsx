import type { JSX } from 'preact';
import { finalPosition } from '../../rules/game';
import { parseGameText } from '../../rules/game-text';
import { playMove } from '../../rules/move';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { SmallBoard } from '../parts/small-board';
import { Steps } from '../parts/steps';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import './how-to-play.css';
import { COMMON } from '../words/common';
import { HOW_TO_PLAY } from '../words/menus';

// A real game, so that the diagram can never disagree with the rules.
const BEFORE = finalPosition(parseGameText('3x3-p2-t0-edge-spill b2 b1 b2 a2 b2 c2 a3 c3'));
const MIDDLE = 4;
const AFTER = playMove(BEFORE, MIDDLE).after;
const CATS = ['mochi', 'biscuit'] as const;

export function HowToPlay(): JSX.Element {
  const { router } = useServices();
  return (
    <div class="page wide">
      <h1>{COMMON.howToPlay}</h1>
      <div class="columns">
        <Steps steps={HOW_TO_PLAY.rules} />
        <figure class="diagram card">
          <b>{HOW_TO_PLAY.before}</b>
          <b>{HOW_TO_PLAY.after}</b>
          <SmallBoard
            position={BEFORE}
            cats={CATS}
            label={HOW_TO_PLAY.beforeDetail}
            marked={MIDDLE}
          />
          <Icon name="arrow" />
          <SmallBoard position={AFTER} cats={CATS} label={HOW_TO_PLAY.afterDetail} />
          <figcaption>{HOW_TO_PLAY.caption}</figcaption>
        </figure>
      </div>
      <Button onClick={() => router.go(ROUTES.tutorial)}>{COMMON.tutorial}</Button>
      <Button kind="primary" onClick={() => router.go(ROUTES.modes)}>
        {COMMON.play}
      </Button>
    </div>
  );
}
