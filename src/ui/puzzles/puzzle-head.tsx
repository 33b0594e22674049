import type { JSX } from 'preact';
import { solverOf } from '../../learn/puzzles/players';
import type { Puzzle } from '../../learn/puzzles/puzzle';
import { t } from '../../locales/words';
import { countCells, type Position } from '../../rules/position';
import { dotted } from '../joined';

interface PuzzleHeadProps {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly title: string;
  readonly subtitle?: string;
}

export function PuzzleHead({ puzzle, position, title, subtitle }: PuzzleHeadProps): JSX.Element {
  const { rules, played } = position;
  const seat = solverOf(puzzle);
  const counts = countCells(position, 2);
  return (
    <div class="lesson-head puzzle-head">
      <h1>{title}</h1>
      {subtitle && <p class="aside subtitle">{subtitle}</p>}
      <p class="aside">
        {dotted([
          t('puzzles.winIn', { moves: puzzle.moves }),
          t('puzzles.score', { you: counts[seat], rival: counts[1 - seat] }),
          rules.turns > 0 && t('puzzles.grainsLeft', { grains: rules.turns - played }),
        ])}
      </p>
      {rules.topple === 'keep' && <p class="aside">{t('puzzles.keeps')}</p>}
    </div>
  );
}
