import type { CatId } from '../../core/cats';
import { newRecord, plainSetup } from '../../match/game-record';
import { type Match, openMatch } from '../../match/match';
import { firstFreeCat, person, type Player } from '../../match/player';
import type { Seat } from '../../rules/position';
import type { Puzzle } from './puzzle';

/** A puzzle or a drill: the game up to the position that is asked about. */
type Posed = Pick<Puzzle, 'game'>;

export interface PuzzlePlayers {
  readonly solver: Player;
  readonly defender: Player;
}

/** Another cat stands in for a defender that is the solver's own. */
export function playersFor(solver: Player, defender: CatId): PuzzlePlayers {
  return {
    solver,
    defender: person(defender === solver.cat ? firstFreeCat([defender]) : defender),
  };
}

export function solverOf({ game }: Posed): Seat {
  return game.moves.length % 2;
}

export function matchOf(puzzle: Posed, { solver, defender }: PuzzlePlayers): Match {
  const { rules, moves } = puzzle.game;
  const players = solverOf(puzzle) === 0 ? [solver, defender] : [defender, solver];
  return openMatch({ ...newRecord(plainSetup(rules, players), { id: 'puzzle', time: 0 }), moves });
}
