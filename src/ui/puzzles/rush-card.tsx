import type { JSX } from 'preact';
import { idOf, puzzleNumbered } from '../../learn/puzzles/collection';
import { matchOf, playersFor } from '../../learn/puzzles/players';
import type { Tally } from '../../learn/puzzles/rush';
import { t } from '../../locales/words';
import { yourPlayer } from '../../profile/settings';
import { useStore } from '../hooks';
import { BoardPicture } from '../parts/board-picture';
import '../parts/board-tile.css';
import { Button } from '../parts/button';
import { CatPicture } from '../parts/picture';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import { defenderFor } from './defenders';
import { missedRoute } from './puzzle-routes';
import { starsText } from './symbols';
import { useProgress } from './use-progress';

interface RushCardProps {
  /** Null before the first run. */
  readonly ended: Tally | null;
  readonly isRecord: boolean;
  readonly onStart: () => void;
}

/** The rules of a rush, or how the last one went. */
export function RushCard({ ended, isRecord, onStart }: RushCardProps): JSX.Element {
  const { router, settings } = useServices();
  const [{ bestRush }] = useProgress();
  const ending = ended?.lives === 0 ? t('rush.noLives') : t('rush.timeUp');
  return (
    <div class="page rush-card">
      <div class="card message" role="status">
        <CatPicture cat={useStore(settings).cat} mood={isRecord ? 'joy' : 'smug'} />
        <h1>{ended ? ending : t('rush.title')}</h1>
        <p class={ended ? 'rush-score' : ''}>
          {ended ? t('rush.solved', { score: ended.solved }) : t('rush.rules')}
        </p>
        <p class="aside">{isRecord ? t('rush.newBest') : t('rush.bestIs', { score: bestRush })}</p>
      </div>
      {ended && ended.missed.length > 0 && (
        <section aria-labelledby="missed">
          <h2 id="missed">{t('rush.missed')}</h2>
          <div class="board-tiles">
            {ended.missed.map((index) => (
              <MissedTile index={index} />
            ))}
          </div>
        </section>
      )}
      <Button kind="primary" onClick={onStart}>
        {ended ? t('rush.again') : t('rush.start')}
      </Button>
      <Button onClick={() => router.go(ROUTES.puzzles)}>{t('puzzles.map')}</Button>
    </div>
  );
}

function MissedTile({ index }: { readonly index: number }): JSX.Element {
  const { router, settings } = useServices();
  const [progress] = useProgress();
  const puzzle = puzzleNumbered(index);
  const players = playersFor(yourPlayer(settings.get()), defenderFor(index));
  const { position, record } = matchOf(puzzle, players);
  const earned = progress.stars[idOf(index)] ?? 0;
  return (
    <Button
      kind="board-tile"
      aria-label={t('puzzles.puzzleLabel', { number: index + 1, earned })}
      onClick={() => router.go(missedRoute(index))}
    >
      <BoardPicture position={position} cats={record.players.map(({ cat }) => cat)} />
      <b>{t('puzzles.number', { number: index + 1 })}</b>
      <span class="stars">{starsText(earned)}</span>
    </Button>
  );
}
