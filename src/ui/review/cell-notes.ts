import type { Claim } from '../../learn/review/claim';
import type { Finding } from '../../learn/review/finding';
import { judge, type Judgement, lossOf, markOf } from '../../learn/review/judge';
import { t } from '../../locales/words';
import type { Cell } from '../../rules/grid';
import { makeCell } from '../../rules/notation';
import { legalMoves, type Position } from '../../rules/position';
import type { RuleSet } from '../../rules/rule-set';
import type { CellNote } from '../game/cell-button';
import './cell-notes.css';

/** A move that loses this many points or more is as cold as the map goes. */
const COLDEST_LOSS = 30;

export type CellNotes = ReadonlyMap<Cell, CellNote>;

export function heatNotes(position: Position, finding: Finding): CellNotes {
  const noteOn = (cell: Cell): CellNote => {
    const judgement = judge(finding, cell);
    return {
      kind: 'heat',
      text: String(judgement.after),
      spoken: t('review.worth', { chances: judgement.after / 100 }),
      style: { '--heat': 1 - Math.min(1, lossOf(judgement) / COLDEST_LOSS) },
    };
  };
  return new Map(legalMoves(position).map((cell) => [cell, noteOn(cell)]));
}

export function playedNote(cell: Cell, judgement: Judgement | undefined): CellNotes {
  const mark = markOf(judgement);
  const text = mark ? t(`markSign.${mark}`) : '+';
  return new Map([[cell, { kind: mark ?? 'played', text, spoken: t('review.playedHere') }]]);
}

/** The moves that a sentence names, and the cells that they take or threaten. */
export function claimNotes(rules: RuleSet, { kind, line, step, cells }: Claim): CellNotes {
  const noted = (role: 'named' | 'target', list: readonly Cell[]): [Cell, CellNote][] =>
    list.map((cell) => [
      cell,
      { kind: role, text: makeCell(rules, cell), spoken: t(`review.${role}`) },
    ]);
  const named = [line[0], line[step], ...(kind === 'forcedWipeout' ? line.slice(-1) : [])];
  return new Map([...noted('target', cells), ...noted('named', named)]);
}
