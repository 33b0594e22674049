import type { MoveScores } from '../../learn/review/analyse';
import { judge, type Judgement } from '../../learn/review/judge';
import { t } from '../../locales/words';
import type { Cell } from '../../rules/grid';
import { legalMoves, type Position } from '../../rules/position';
import type { CellNote } from '../game/cell-button';

/** A move that loses this many points or more is as cold as the map goes. */
const COLDEST_LOSS = 30;

export function heatNotes(position: Position, scores: MoveScores): Map<Cell, CellNote> {
  const noteOn = (cell: Cell): CellNote => {
    const { after, loss } = judge(position, scores, cell);
    const heat = 1 - Math.min(1, loss / COLDEST_LOSS);
    return {
      kind: 'heat',
      text: String(Math.round(after * 100)),
      spoken: t('review.worth', { chances: after }),
      style: { '--heat': heat },
    };
  };
  return new Map(legalMoves(position).map((cell) => [cell, noteOn(cell)]));
}

export function playedNote(cell: Cell, judgement: Judgement | undefined): Map<Cell, CellNote> {
  const mark = judgement?.mark ?? (judgement?.forced ? 'inaccuracy' : null);
  return new Map([
    [
      cell,
      {
        kind: mark ?? 'played',
        text: mark ? t(`markSign.${mark}`) : '+',
        spoken: t('review.playedHere'),
      },
    ],
  ]);
}
