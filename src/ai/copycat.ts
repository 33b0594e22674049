import { sigmoid } from '../core/geometry';
import type { Cell } from '../rules/grid';
import { NOBODY, type Position, seatToMove, startPosition } from '../rules/position';
import { type Candidate, deepen, MAX_DEPTH, type SearchResult } from './search/deepen';
import { INFINITE, PROVEN, SCORE_PER_LOGIT } from './search/scores';
import { EXACT_MARGIN, type Searcher } from './search/searcher';

// A copycat answers each move with the cell opposite through the centre. A search expects the
// best reply, and so is content with the draw that copying gives at a count.

/** Earlier than this many turns before a count, plain good play is the better answer. */
const LAST_TURNS = 20;
const LEAST_COPIES = 3;
/** The share of all grains that must be copies. Taking the centre gives the rival a free move. */
const LIKENESS = 0.9;
const LIKENESS_WITH_CENTRE = 0.7;
const CHANCE_OF_COPY = 0.8;
/** The most of its chances against the best reply that it stakes on being copied. */
const STAKE = 0.2;
/** The centre cannot be copied, and the gain from that lies beyond a short search. */
const CENTRE_BONUS = 0.3;

/** A move's scores against the best reply, and against its copy. */
interface Outlook extends Candidate {
  readonly sound: number;
  readonly ifCopied: number;
}

/** Whether a count is near and the rival seems to copy, going by the board alone. */
export function facesCopycat(position: Position): boolean {
  const { rules, owners, played } = position;
  if (rules.turns === 0 || rules.turns - played > LAST_TURNS) return false;
  if (played < 2 * LEAST_COPIES) return false;
  const mover = seatToMove(position);
  // Starting grains often face each other, and are nobody's doing.
  const given = startPosition(rules).grains;
  const grains = position.grains.map((count, cell) => Math.max(0, count - given[cell]));
  let copies = 0;
  let all = 0;
  grains.forEach((count, cell) => {
    const opposite = grains.length - 1 - cell;
    if (cell !== opposite) all += count;
    if (owners[cell] !== mover || owners[opposite] === mover) return;
    copies += Math.min(count, grains[opposite]);
  });
  const likeness = owners[centreOf(position)] === mover ? LIKENESS_WITH_CENTRE : LIKENESS;
  return copies >= LEAST_COPIES && 2 * copies >= likeness * all;
}

/** Like `deepen`, but of the moves that are nearly best, it picks the one that is worst to copy. */
export function outwitCopycat(
  searcher: Searcher,
  position: Position,
  candidates: readonly Candidate[],
  mostDepth: number,
  mustStop: (depthDone: number) => boolean,
): SearchResult {
  const exactDepth = position.rules.turns - position.played + EXACT_MARGIN;
  let outlooks: Outlook[] = [];
  let depth = 0;
  const isSpent = (): boolean => mustStop(depth);
  if (searcher.isHeavy) searcher.stopWhen(isSpent);
  while (depth < Math.min(mostDepth, exactDepth, MAX_DEPTH)) {
    const pass = candidates.map((candidate) => outlookOf(searcher, candidate, depth + 1));
    if (searcher.stopped) break;
    outlooks = pass;
    depth++;
    if (pass.some(({ sound }) => sound >= PROVEN)) break;
    searcher.stopWhen(isSpent);
  }
  if (depth === 0) return deepen(searcher, candidates, mostDepth, mustStop);
  const { cell, sound } = mostHopeful(position, outlooks);
  return { cell, score: sound, depth };
}

function outlookOf(searcher: Searcher, candidate: Candidate, depth: number): Outlook {
  const { board } = searcher;
  const sound = searcher.scoreMove(candidate.cell, depth, -INFINITE, INFINITE);
  if (board.play(candidate.cell)) return { ...candidate, sound, ifCopied: sound };
  const copy = board.bare.size - 1 - candidate.cell;
  const mayCopy = !board.bare.isCounted() && board.bare.isLegal(copy);
  const ifCopied = mayCopy ? -searcher.scoreMove(copy, depth + 1, -INFINITE, INFINITE) : sound;
  board.undo();
  return { ...candidate, sound, ifCopied };
}

function mostHopeful(position: Position, outlooks: readonly Outlook[]): Outlook {
  const soundest = outlooks.reduce((best, other) => (other.sound > best.sound ? other : best));
  if (soundest.sound >= PROVEN) return soundest;
  const hopeOf = ({ cell, sound, ifCopied, noise }: Outlook): number => {
    const takesCentre = cell === centreOf(position) && position.owners[cell] === NOBODY;
    const hope = CHANCE_OF_COPY * chanceOf(ifCopied + noise);
    return hope + (1 - CHANCE_OF_COPY) * chanceOf(sound + noise) + (takesCentre ? CENTRE_BONUS : 0);
  };
  const isAffordable = ({ sound }: Outlook): boolean =>
    (sound > -PROVEN || soundest.sound <= -PROVEN) &&
    chanceOf(sound) >= chanceOf(soundest.sound) - STAKE;
  return outlooks
    .filter(isAffordable)
    .reduce((best, other) => (hopeOf(other) > hopeOf(best) ? other : best));
}

/** Between two cells, and so no cell, on a board with an even side. */
function centreOf({ grains }: Position): Cell {
  return (grains.length - 1) / 2;
}

function chanceOf(score: number): number {
  return sigmoid(score / SCORE_PER_LOGIT);
}
