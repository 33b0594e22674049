import type { JSX } from 'preact';
import { idOf, indicesWith, nextWith, packOf, PUZZLE_COUNT } from '../../learn/puzzles/collection';
import { t } from '../../locales/words';
import { Message } from '../parts/message';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import { NumberedPuzzle } from './numbered-puzzle';
import { ideaIn, IDEAS_ROUTE, packRoute, puzzleIn, puzzleRoute } from './puzzle-routes';
import { useProgress } from './use-progress';

/** With an idea after the number, NEXT keeps to that idea. */
export function PuzzleScreen({ route }: ScreenProps): JSX.Element {
  const { router } = useServices();
  const [progress] = useProgress();
  const index = puzzleIn(route);
  if (index === null) return <Message title={t('puzzles.missing')} />;

  const asked = ideaIn(route);
  const idea = asked && indicesWith(asked).includes(index) ? asked : undefined;
  const next = (): string => {
    const isSolved = (other: number): boolean => idOf(other) in progress.stars;
    if (idea) return puzzleRoute(nextWith(idea, index, isSolved), idea);
    return index + 1 < PUZZLE_COUNT ? puzzleRoute(index + 1) : ROUTES.puzzles;
  };
  return (
    <NumberedPuzzle
      index={index}
      subtitle={idea && t(`idea.names.${idea}`)}
      onward={{ label: t('puzzles.next'), onClick: () => router.replace(next()) }}
      back={{
        icon: 'previous',
        label: idea ? t('puzzles.toIdeas') : t('puzzles.toPack'),
        onClick: () => router.go(idea ? IDEAS_ROUTE : packRoute(packOf(index))),
      }}
    />
  );
}
