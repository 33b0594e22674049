import { asTwoSided } from '../../ai/bitboard/two-sided';
import { movesOf } from '../../ai/bitboard/tactics';
import type { SearchContext } from '../../ai/choose-move';
import { deepen } from '../../ai/search/deepen';
import { PROVEN } from '../../ai/search/scores';
import type { Cell } from '../../rules/grid';
import { playMove } from '../../rules/move';
import { isOver, legalMoves, type Position } from '../../rules/position';
import { stealsOf } from '../line';
import { Prover } from './prover';

const REFUTATION_MILLISECONDS = 500;

export interface Defence {
  /** On the attacker's last move: it keeps the win in time, wins too slowly, or is refuted. */
  readonly verdict: 'right' | 'slower' | 'refuted';
  readonly reply: Cell;
  /** After a right move and the reply, an attacking move that wins, for a hint. */
  readonly followUp: Cell | null;
}

/** The defender's answer in `position`, where the attacker has `movesLeft` more moves. */
export function defend(
  { searchers, now }: SearchContext,
  position: Position,
  movesLeft: number,
): Defence {
  const prover = new Prover(position);
  const escapes = movesOf(prover.board).filter((cell) => prover.defenceHolds(cell, movesLeft));
  if (escapes.length === 0) return { verdict: 'right', ...longestResistance(position, movesLeft) };

  const deadline = now() + REFUTATION_MILLISECONDS;
  const candidates = escapes.map((cell) => ({ cell, noise: 0 }));
  const searcher = searchers.loaded(asTwoSided(position), false);
  const { cell, score } = deepen(searcher, candidates, Infinity, () => now() >= deadline);
  return { verdict: score <= -PROVEN ? 'slower' : 'refuted', reply: cell, followUp: null };
}

/** Of the replies that hold out longest, one that leaves the fewest ways to win. */
export function longestResistance(position: Position, movesLeft: number): Omit<Defence, 'verdict'> {
  const replies = legalMoves(position).map((reply) => {
    const move = playMove(position, reply);
    const prover = isOver(move.after) ? null : new Prover(move.after);
    return {
      reply,
      prover,
      length: prover?.shortestWin(movesLeft) ?? 0,
      steals: stealsOf(move),
    };
  });
  const longest = Math.max(...replies.map(({ length }) => length));
  const [toughest] = replies
    .filter(({ length }) => length === longest)
    .map((it) => ({ ...it, wins: it.prover?.winningMoves(longest) ?? [] }))
    .sort((a, b) => a.wins.length - b.wins.length || b.steals - a.steals);
  return { reply: toughest.reply, followUp: toughest.wins.at(0) ?? null };
}
