import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { finalPosition } from '../../rules/game';
import { parseGameText } from '../../rules/game-text';
import { playMove } from '../../rules/move';
import { BoardPicture } from '../parts/board-picture';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { Steps } from '../parts/steps';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import './how-to-play.css';

// A real game, so that the diagram can never disagree with the rules.
const BEFORE = finalPosition(parseGameText('3x3-p2-t0-edge-spill b2 b1 b2 a2 b2 c2 a3 c3'));
const MIDDLE = 4;
const AFTER = playMove(BEFORE, MIDDLE).after;
const CATS = ['mochi', 'biscuit'] as const;
const RULES = ['drop', 'fill', 'topple', 'look', 'win'] as const;

export function HowToPlay(): JSX.Element {
  const { router } = useServices();
  return (
    <div class="page wide">
      <h1>{t('common.howToPlay')}</h1>
      <div class="columns">
        <Steps
          steps={RULES.map((rule) => [t(`howToPlay.${rule}.lead`), t(`howToPlay.${rule}.text`)])}
        />
        <figure class="diagram card">
          <b>{t('howToPlay.before')}</b>
          <b>{t('howToPlay.after')}</b>
          <BoardPicture
            position={BEFORE}
            cats={CATS}
            label={t('howToPlay.beforeDetail')}
            marked={[MIDDLE]}
          />
          <Icon name="arrow" />
          <BoardPicture position={AFTER} cats={CATS} label={t('howToPlay.afterDetail')} />
          <figcaption>{t('howToPlay.caption')}</figcaption>
        </figure>
      </div>
      <Button onClick={() => router.go(ROUTES.tutorial)}>{t('common.tutorial')}</Button>
      <Button kind="primary" onClick={() => router.go(ROUTES.modes)}>
        {t('common.play')}
      </Button>
    </div>
  );
}
