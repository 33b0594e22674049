import type { JSX } from 'preact';
import {
  idOf,
  indicesIn,
  PACK_COUNT,
  PACK_SIZE,
  PLAIN_COUNT,
  puzzleNumbered,
} from '../../learn/puzzles/collection';
import { t } from '../../locales/words';
import { dailyStanding } from '../../profile/daily-streak';
import type { PuzzleProgress } from '../../profile/puzzle-progress';
import { Button } from '../parts/button';
import { Constellation, type Star } from '../parts/constellation';
import { CatPicture, tintOf } from '../parts/picture';
import { useWide } from '../parts/use-wide';
import { partsOf } from '../route-parts';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import './puzzles.css';
import { dailyState } from './daily-state';
import { defenderFor } from './defenders';
import { IdeaList } from './idea-list';
import { useToday } from '../now';
import { IDEAS_PART, IDEAS_ROUTE, packRoute, puzzleRoute } from './puzzle-routes';
import { MOST_STARS, starsText } from './symbols';
import { useProgress } from './use-progress';

// prettier-ignore
const PACKS = [
  1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25,
] as const;
const PLAIN_PACKS = PLAIN_COUNT / PACK_SIZE;
/** After the plain packs, each kind of board has a row of its own. */
const BOARD_ROWS = ['chainReaction', 'hex', 'shaped'] as const;
const PER_ROW = 3;
const PER_WIDE_ROW = 6;

const packName = (pack: number): string => t(`pack.${PACKS[pack]}`);

const starsOn = ({ stars }: PuzzleProgress, index: number): number => stars[idOf(index)] ?? 0;

/** The first that is not begun is the one to try. */
function withNext(stars: readonly Star[]): Star[] {
  const next = stars.findIndex(({ share }) => share === 0);
  return stars.map((star, index) => ({ ...star, isNext: index === next }));
}

/** The map of all packs, or after the route a pack's number, or `ideas`. */
export function StarMap({ route }: ScreenProps): JSX.Element {
  const [progress] = useProgress();
  const [part] = partsOf(route);
  if (part === IDEAS_PART) return <IdeaList />;
  const pack = Number(part) - 1;
  const known = Number.isInteger(pack) && pack >= 0 && pack < PACK_COUNT;
  return known ? <Pack pack={pack} progress={progress} /> : <AllPacks progress={progress} />;
}

function AllPacks({ progress }: { readonly progress: PuzzleProgress }): JSX.Element {
  const { router } = useServices();
  const [now] = useToday();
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
      onClick: () => router.go(packRoute(pack)),
    };
  });
  return (
    <div class="page star-map">
      <h1>{t('common.puzzles')}</h1>
      <div class="button-grid">
        <Button
          kind="tinted"
          detail={dailyState(dailyStanding(progress, now))}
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
        <Button kind="tinted" style={tintOf('pickle')} onClick={() => router.go(IDEAS_ROUTE)}>
          {t('idea.title')}
        </Button>
      </div>
      <Constellation
        stars={withNext(packs.slice(0, PLAIN_PACKS))}
        perRow={useWide() ? PER_WIDE_ROW : PER_ROW}
        seed={0}
      />
      <div class="board-rows">
        {BOARD_ROWS.map((kind, row) => {
          const first = PLAIN_PACKS + row * PER_ROW;
          return (
            <section>
              <h2>{t(`puzzles.boards.${kind}`)}</h2>
              <Constellation
                stars={withNext(packs.slice(first, first + PER_ROW))}
                perRow={PER_ROW}
                seed={first}
              />
            </section>
          );
        })}
      </div>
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
      onClick: () => router.go(puzzleRoute(index)),
    };
  });
  return (
    <div class="page star-map pack" style={style}>
      <h1>{packName(pack)}</h1>
      <p class="aside">{t('puzzles.winIn', { moves: puzzleNumbered(indices[0]).moves })}</p>
      <Constellation stars={withNext(stars)} perRow={useWide() ? 7 : 4} seed={pack + 1} />
      <Button onClick={() => router.go(ROUTES.puzzles)}>{t('puzzles.map')}</Button>
    </div>
  );
}
