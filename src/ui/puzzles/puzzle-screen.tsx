import type { JSX } from 'preact';
import { idOf, packOf, PUZZLE_COUNT } from '../../learn/puzzles/collection';
import { t } from '../../locales/words';
import { PUZZLE_PROGRESS, withProgress } from '../../profile/puzzle-progress';
import { Message } from '../parts/message';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import { LonePuzzle } from './lone-puzzle';

export function PuzzleScreen({ route }: ScreenProps): JSX.Element {
  const { router, storeOf } = useServices();
  const progress = storeOf(PUZZLE_PROGRESS);
  const number = Number(route.slice(ROUTES.puzzle.length));
  if (!Number.isInteger(number) || number < 1 || number > PUZZLE_COUNT)
    return <Message title={t('puzzles.missing')} />;

  const index = number - 1;
  const next = number < PUZZLE_COUNT ? `${ROUTES.puzzle}${number + 1}` : ROUTES.puzzles;
  return (
    <LonePuzzle
      index={index}
      title={t('puzzles.number', { number })}
      onSolved={(stars) =>
        progress.set(withProgress(progress.get(), { stars: { [idOf(index)]: stars } }))
      }
      onward={{ label: t('puzzles.next'), onClick: () => router.replace(next) }}
      aside={{
        label: t('puzzles.toPack'),
        onClick: () => router.go(`${ROUTES.puzzles}/${packOf(index) + 1}`),
      }}
    />
  );
}
