import { pick, type Random } from '../core/random';
import { createStore, patch, type Store, type Watchable } from '../core/store';
import type { Cell } from '../rules/grid';
import type { Move } from '../rules/move';
import { isLegal, isOver, legalMoves, seatToMove } from '../rules/position';
import type { GameRecord } from './game-record';
import { levelToMove, type Match, withMove, withRecord } from './match';
import { MoveClock } from './move-clock';
import { MoveQueue, type Showing } from './move-queue';
import type { Cancel, Opponent } from './opponent';
import type { Presenter } from './presenter';
import { kindToMove } from './seats';

/** An instant answer would land before the player has seen their own move. */
const LEAST_THINKING_SECONDS = 0.65;
const HINT_MILLISECONDS = 600;
/** A deadline less the time can come out a hair over a whole second. */
const ROUNDING_SECONDS = 1e-6;

export interface Ports {
  readonly opponent: Opponent;
  readonly presenter: Presenter;
  /** The cell that the player has picked and not yet confirmed, for when the clock runs out. */
  readonly selectedCell: () => Cell | null;
  readonly random: Random;
}

export interface MatchView {
  /** The match as of the last move that has played out. During a chain it lags behind. */
  readonly settled: Match;
  /** While a move plays out or the computer thinks, no tap is a move. */
  readonly busy: boolean;
  readonly hint: Cell | 'coming' | null;
  /** On the clock, in whole seconds. */
  readonly secondsLeft: number;
  /** The move that the clock last made, until a local seat makes one. */
  readonly timedOut: Move | null;
}

interface ComputerMove {
  readonly notBefore: number;
  answer: Cell | null;
}

/** Runs a match: whose move counts, the computer, hints and the clock. Time is handed in, in seconds. */
export class MatchController {
  private readonly truth: Store<Match>;
  private readonly shown: Store<MatchView>;
  private readonly queue: MoveQueue;
  private clock: MoveClock;
  private computerMove: ComputerMove | null = null;
  private cancelSearch: Cancel | null = null;
  private now = 0;
  private pauses = 0;
  private locked = false;

  constructor(
    first: Match,
    private readonly ports: Ports,
  ) {
    this.truth = createStore(first);
    this.clock = clockFor(first);
    this.shown = createStore<MatchView>({
      settled: first,
      busy: false,
      hint: null,
      secondsLeft: 0,
      timedOut: null,
    });
    this.queue = new MoveQueue(ports.presenter, (after) =>
      this.refresh({ settled: this.queue.isEmpty ? this.truth.get() : after }),
    );
    this.refresh();
  }

  /** Always the truth: the rules decide a move before any of it is shown. */
  get match(): Watchable<Match> {
    return this.truth;
  }

  get view(): Watchable<MatchView> {
    return this.shown;
  }

  get acceptsMoves(): boolean {
    return !this.locked && this.queue.isEmpty && kindToMove(this.truth.get()) === 'local';
  }

  /** Counts a search that the next `runComputer` will start. */
  get isSearching(): boolean {
    return this.shown.get().hint === 'coming' || this.awaitsComputer;
  }

  get awaitsComputer(): boolean {
    return this.queue.isEmpty && kindToMove(this.truth.get()) === 'computer';
  }

  get clockRuns(): boolean {
    return this.clock.running;
  }

  /** A move for a local seat. False if it is no time for one, or the cell cannot be played. */
  play(cell: Cell): boolean {
    const allowed = this.acceptsMoves && isLegal(this.truth.get().position, cell);
    if (!allowed) return false;
    this.makeMove(cell);
    this.refresh({ timedOut: null });
    return true;
  }

  /** A remote seat's move, after `played` others. It counts at once, and is shown in its turn. */
  receive(played: number, cell: Cell): boolean {
    const match = this.truth.get();
    const inTurn = kindToMove(match) === 'remote' && played === match.position.played;
    const allowed = inTurn && isLegal(match.position, cell);
    if (allowed) this.makeMove(cell);
    return allowed;
  }

  /** A move that a referee has made or confirmed, whichever seat's it is. It is shown in its turn. */
  dictate(cell: Cell): void {
    this.makeMove(cell);
  }

  /** Puts another match of the same rules and cats in its place at once, as undo does. */
  jumpTo(match: Match): void {
    this.queue.clear();
    this.beginTurn(match);
    this.ports.presenter.rest(match);
    this.refresh({ settled: match, timedOut: null });
  }

  /** Takes in a resignation or an offer of a draw, which may end the game. */
  decide(match: Match): void {
    this.jumpTo(match);
    if (isOver(match.position)) this.ports.presenter.conclude(match);
  }

  /** For changes that leave the moves, the seats and the result alone. */
  amend(changes: Partial<GameRecord>): void {
    const match = withRecord(this.truth.get(), changes);
    this.truth.set(match);
    if (this.queue.isEmpty) this.refresh({ settled: match });
  }

  /** Plays out a move that has been made already. It changes nothing. */
  showAgain(move: Move | null, manner: Showing['manner']): void {
    if (!move || !this.queue.isEmpty) return;
    this.queue.add({ move, after: this.truth.get(), manner });
    this.refresh();
  }

  askForHint(): void {
    const { record, position } = this.truth.get();
    if (!record.allowsHints || !this.acceptsMoves || this.shown.get().hint !== null) return;
    this.amend({ usedHint: true });
    this.refresh({ hint: 'coming' });
    const show = (cell: Cell): void => this.suggest(cell);
    this.cancelSearch = this.ports.opponent.think(position, 'master', show, HINT_MILLISECONDS);
  }

  /** Shows a coach's own hint. */
  suggest(hint: Cell | null): void {
    this.refresh({ hint });
  }

  /** A locked match takes no local move, as when it is only being looked at. */
  setLocked(locked: boolean): void {
    this.locked = locked;
    this.refresh();
  }

  /** Rests the clock until the returned function is called, and records the time that is gone. */
  pause(): () => void {
    this.pauses++;
    this.refresh();
    const match = this.truth.get();
    const clockUsed = match.record.clock - this.clock.leftAt(this.now);
    if (clockUsed > match.record.clockUsed) this.amend({ clockUsed });
    return () => {
      this.pauses--;
      this.refresh();
    };
  }

  close(): void {
    this.pause();
    this.stopSearch();
    this.queue.clear();
  }

  /** Asks for a move once a computer is next and nothing is playing out, and plays the answer. */
  runComputer(now: number): void {
    this.now = now;
    const match = this.truth.get();
    const level = levelToMove(match);
    if (!level || !this.awaitsComputer) return;
    if (this.computerMove) {
      const { answer, notBefore } = this.computerMove;
      if (answer !== null && now >= notBefore) this.makeMove(answer);
      return;
    }
    const asked: ComputerMove = { notBefore: now + LEAST_THINKING_SECONDS, answer: null };
    this.computerMove = asked;
    const note = (cell: Cell): void => void (asked.answer = cell);
    const { rating } = match.record.players[seatToMove(match.position)];
    this.cancelSearch = this.ports.opponent.think(match.position, level, note, undefined, rating);
  }

  runClock(now: number): void {
    this.now = now;
    if (!this.clock.running) return;
    if (this.clock.leftAt(now) > 0) return this.refresh();
    const { selectedCell, random } = this.ports;
    this.makeMove(selectedCell() ?? pick(random, legalMoves(this.truth.get().position)));
    this.refresh({ timedOut: this.truth.get().lastMove });
  }

  private makeMove(cell: Cell): void {
    const after = withMove(this.truth.get(), cell);
    const move = after.lastMove;
    this.beginTurn(after);
    if (move) this.queue.add({ move, after, manner: 'fresh' });
    this.refresh();
  }

  private beginTurn(match: Match): void {
    this.stopSearch();
    this.clock = clockFor(match);
    this.truth.set(match);
    patch(this.shown, { hint: null });
  }

  private stopSearch(): void {
    this.cancelSearch?.();
    this.cancelSearch = null;
    this.computerMove = null;
  }

  private refresh(changes: Partial<MatchView> = {}): void {
    const match = this.truth.get();
    const timed = match.record.clock > 0 && this.pauses === 0 && this.acceptsMoves;
    this.clock.setRunning(timed, this.now);
    patch(this.shown, {
      ...changes,
      busy: !this.queue.isEmpty || kindToMove(match) === 'computer',
      secondsLeft: Math.ceil(this.clock.leftAt(this.now) - ROUNDING_SECONDS),
    });
  }
}

function clockFor({ record }: Match): MoveClock {
  return new MoveClock(record.clock - record.clockUsed);
}
