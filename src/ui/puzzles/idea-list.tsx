import type { JSX } from 'preact';
import { idOf, indicesWith, nextWith } from '../../learn/puzzles/collection';
import { IDEAS } from '../../learn/puzzles/puzzle';
import { CAT_IDS } from '../../core/cats';
import { t } from '../../locales/words';
import { Button } from '../parts/button';
import { tintOf } from '../parts/picture';
import { ROUTES } from '../routes';
import { useServices } from '../services';
import './idea-list.css';
import { puzzleRoute } from './puzzle-routes';
import { useProgress } from './use-progress';

/** Each idea leads to its first unsolved puzzle. */
export function IdeaList(): JSX.Element {
  const { router } = useServices();
  const [progress] = useProgress();
  const isSolved = (index: number): boolean => idOf(index) in progress.stars;
  return (
    <div class="page wide">
      <h1>{t('idea.title')}</h1>
      <div class="idea-list">
        {IDEAS.map((idea, place) => {
          const all = indicesWith(idea);
          const solved = all.filter(isSolved).length;
          return (
            <Button
              kind="idea"
              style={{ ...tintOf(CAT_IDS[place % CAT_IDS.length]), '--share': solved / all.length }}
              onClick={() => router.go(puzzleRoute(nextWith(idea, -1, isSolved), idea))}
            >
              <b>{t(`idea.names.${idea}`)}</b>{' '}
              <small>{t('idea.solved', { solved, all: all.length })}</small>{' '}
              <small>{t(`idea.notes.${idea}`)}</small>
            </Button>
          );
        })}
      </div>
      <Button onClick={() => router.go(ROUTES.puzzles)}>{t('puzzles.map')}</Button>
    </div>
  );
}
