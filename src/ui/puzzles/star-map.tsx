import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { idOf, indicesIn, PACK_COUNT, puzzleNumbered } from '../../learn/puzzles/collection';
import { t } from '../../locales/words';
import {
  dayOf,
  PUZZLE_PROGRESS,
  type PuzzleProgress,
  streakAt,
} from '../../profile/puzzle-progress';
import { useOnReturn, useStore } from '../hooks';
import { Button } from '../parts/button';
import { CatPicture, tintOf } from '../parts/picture';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import './puzzles.css';
import { Constellation, type Star } from './constellation';
import { dailyState } from './daily-state';
import { momentNow } from './now';
import { defenderFor } from './puzzle-board';
import { MOST_STARS, starsText } from './symbols';

const PACKS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16] as const;

const packName = (pack: number): string => t(`pack.${PACKS[pack]}`);

const starsOn = ({ stars }: PuzzleProgress, index: number): number => stars[idOf(index)] ?? 0;

/** The map of all packs, or with a number after the route, one pack's puzzles. */
export function StarMap({ route }: ScreenProps): JSX.Element {
  const progress = useStore(useServices().storeOf(PUZZLE_PROGRESS));
  const pack = Number(route.slice(ROUTES.puzzles.length + 1)) - 1;
  const known = Number.isInteger(pack) && pack >= 0 && pack < PACK_COUNT;
  return known ? <Pack pack={pack} progress={progress} /> : <AllPacks progress={progress} />;
}

function AllPacks({ progress }: { readonly progress: PuzzleProgress }): JSX.Element {
  const { router } = useServices();
  const [now, setNow] = useState(momentNow);
  useOnReturn(() => setNow(momentNow()));
  const today = progress.dailies.find((solve) => dayOf(solve) === dayOf(now));
  const packs = Array.from({ length: PACK_COUNT }, (_, pack): Star => {
    const indices = indicesIn(pack);
    const earned = indices.reduce((sum, index) => sum + starsOn(progress, index), 0);
    const most = indices.length * MOST_STARS;
    const { moves } = puzzleNumbered(indices[0]);
    const cat = defenderFor(indices[0]);
    return {
      label: t('puzzles.packLabel', { name: packName(pack), moves, earned, most }),
      face: <CatPicture cat={cat} mood={earned > 0 ? 'shocked' : 'asleep'} />,
      caption: `${packName(pack)}\n${earned > 0 ? t('puzzles.packStars', { earned, most }) : t('puzzles.winIn', { moves })}`,
      share: earned / most,
      style: tintOf(cat),
      onClick: () => router.go(`${ROUTES.puzzles}/${pack + 1}`),
    };
  });
  return (
    <div class="page star-map">
      <h1>{t('common.puzzles')}</h1>
      <div class="button-grid">
        <Button
          kind="tinted"
          detail={dailyState(today?.stars, streakAt(progress, now))}
          onClick={() => router.go(ROUTES.daily)}
        >
          {t('daily.title')}
        </Button>
        <Button
          kind="tinted"
          style={tintOf('biscuit')}
          detail={t('rush.best', { score: progress.bestRush })}
          onClick={() => router.go(ROUTES.rush)}
        >
          {t('rush.title')}
        </Button>
      </div>
      <Constellation stars={packs} perRow={3} seed={0} />
    </div>
  );
}

function Pack({
  pack,
  progress,
}: {
  readonly pack: number;
  readonly progress: PuzzleProgress;
}): JSX.Element {
  const { router } = useServices();
  const indices = indicesIn(pack);
  const style = tintOf(defenderFor(indices[0]));
  const stars = indices.map((index): Star => {
    const earned = starsOn(progress, index);
    return {
      label: t('puzzles.puzzleLabel', { number: index + 1, earned }),
      face: index + 1,
      caption: <span class="stars">{starsText(earned)}</span>,
      share: earned / MOST_STARS,
      style,
      onClick: () => router.go(`${ROUTES.puzzle}${index + 1}`),
    };
  });
  return (
    <div class="page star-map pack" style={style}>
      <h1>{packName(pack)}</h1>
      <p class="aside">{t('puzzles.winIn', { moves: puzzleNumbered(indices[0]).moves })}</p>
      <Constellation stars={stars} perRow={4} seed={pack + 1} />
      <Button onClick={() => router.go(ROUTES.puzzles)}>{t('puzzles.map')}</Button>
    </div>
  );
}
