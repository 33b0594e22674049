import type { Reason } from '../../learn/review/explain';
import type { Judgement, Mark } from '../../learn/review/judge';
import { plural } from './common';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const MARK_NAMES: Readonly<Record<Mark | NonNullable<Judgement['forced']>, string>> = {
  inaccuracy: 'Inaccuracy',
  mistake: 'Mistake',
  blunder: 'Blunder',
  missedWin: 'Missed a forced win',
  allowedWin: 'Allowed a forced win',
};

export const MARK_SIGNS: Readonly<Record<Mark, string>> = {
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

export interface Facts {
  readonly mover: string;
  readonly rival: string;
  readonly played: string;
  readonly best: string;
  /** The reason's own cell and number. */
  readonly cell: string;
  readonly count: number;
}

export const REASONS: Readonly<Record<Reason['kind'], (facts: Facts) => string>> = {
  missedFinish: (it) => `${it.mover} played ${it.played}, but ${it.cell} wins on the spot.`,
  allowedFinish: (it) => `${it.played} lets ${it.rival} win at once with ${it.cell}.`,
  punished: (it) =>
    `${it.mover} left ${it.cell} in reach of a ready cell: ${it.rival} took ${it.count}.`,
  exposed: (it) =>
    `${it.mover} left ${it.cell} in reach of a ready cell: ${it.rival} could take ${it.count}.`,
  missedSteal: (it) =>
    `${it.mover} passed up ${it.cell}, which steals ${plural(it.count, 'cell')}.`,
  wastedTopple: (it) =>
    `Toppling ${it.cell} spent a ready cell too soon, and stole ${it.count ? `only ${it.count}` : 'nothing'}.`,
  lostRace: (it) => `${it.played} sits next to ${it.cell}, which ${it.rival} can fill first.`,
  missedThreat: (it) => `${it.best} would have made a ready cell that threatens ${it.cell}.`,
  missedCorner: (it) => `The corner ${it.cell} was free, and is ready after a single grain.`,
  missedCell: (it) => `${it.played} gained no ground, while ${it.cell} was free to claim.`,
  missedBuild: (it) => `${it.played} was slow: ${it.cell} would have grown to ${it.count} grains.`,
  wrongPlace: (it) => `${it.played} does less than ${it.cell} against ${it.rival}’s best play.`,
};

export const REVIEW = {
  title: 'Review',
  analysing: 'Analysing',
  stop: 'Stop',
  resume: 'Analyse',
  failed: 'The engine would not start. Reload to try again.',
  accuracy: 'accuracy',
  notYet: (mover: string, played: string): string => `${mover} played ${played}.`,
  best: (mover: string, played: string): string => `${mover} played ${played}, the best move.`,
  fine: (mover: string, played: string, best: string): string =>
    `${mover} played ${played}, about as good as ${best}.`,
  better: (best: string): string => `Better: ${best}.`,
  swing: (before: number, after: number): string => `${percent(before)} → ${percent(after)}`,
  turningPoint: 'Turning point',
  turningPointWas: (move: number, mover: string, played: string): string =>
    `The turning point was move ${move}, ${mover}’s ${played}.`,
  noTurningPoint: 'No single move decided it.',
  moveNumber: (move: number): string => `Move ${move}`,
  graph: 'Winning chances, move by move',
  graphValue: (turn: number, name: string, chances: number | undefined): string =>
    `After ${plural(turn, 'move')}${chances === undefined ? '' : `: ${name} ${percent(chances)}`}`,
  nextFault: 'Next slip',
  tryAgain: 'Try again',
  heatMap: 'Heat map',
  playFromHere: 'Play from here',
  share: 'Share',
  back: 'Back',
  findBetter: (mover: string, played: string): string =>
    `Find a better move for ${mover} than ${played}.`,
  found: (cell: string, chances: number): string =>
    `Yes! ${cell} keeps ${percent(chances)} winning chances.`,
  notFound: (cell: string, chances: number, best: number): string =>
    `${cell} leaves ${percent(chances)}, and ${percent(best)} is possible. Have another go.`,
  worth: (chances: number): string => `worth ${percent(chances)}`,
  playedHere: 'played',
  side: 'You play',
  start: 'Start',
};
