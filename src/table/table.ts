import { skipCascade } from '../board/cascade-system';
import { showRefusal } from '../board/effects';
import { createPlayback, type PlaybackView } from '../board/playback';
import type { Stage } from '../board/stage';
import { closePlayback, openPlayback } from '../board/staging';
import type { Measure } from '../core/geometry';
import type { Random } from '../core/random';
import type { Watchable } from '../core/store';
import { MatchController } from '../match/controller';
import type { Match } from '../match/match';
import type { Opponent } from '../match/opponent';
import type { Cell } from '../rules/grid';
import { Aim, type TapOutcome } from './aim';
import { presenterOn } from './presenter';
import { AimSystem, AISystem, ClockSystem } from './systems';

/** A match controller joined to a board on the stage: all that a screen needs of either. */
export interface Table {
  readonly controller: MatchController;
  readonly aim: Aim;
  readonly playback: Watchable<PlaybackView>;
  readonly measure: Measure;
  readonly tap: (cell: Cell, confirm?: boolean) => TapOutcome;
  readonly skipChain: () => void;
  /** Puts it on the stage until the returned function is called. */
  readonly open: () => () => void;
}

export interface TableParts {
  readonly opponent: Opponent;
  readonly measure: Measure;
  /** Of the part of the window that shows the board, if that may be less than all of it. */
  readonly measureView?: Measure;
  /** For the move that the clock makes. */
  readonly random: Random;
}

export function createTable(stage: Stage, first: Match, parts: TableParts): Table {
  const { opponent, measure, measureView = measure, random } = parts;
  const cats = first.record.players.map(({ cat }) => cat);
  const playback = createPlayback(first.position, cats, measure, measureView);
  const presenter = presenterOn(stage, playback);
  const selectedCell = (): Cell | null => aim.view.get().selected;
  const controller = new MatchController(first, { opponent, presenter, selectedCell, random });
  const aim: Aim = new Aim(controller);
  presenter.rest(first);

  // Time is counted in frames, and so stands still while the page is hidden.
  let now = 0;
  function runSystems(): void {
    now += stage.delta;
    AISystem(stage, controller, now);
    ClockSystem(stage, controller, now);
    AimSystem(stage, controller, aim, playback);
  }

  function tap(cell: Cell, confirm: boolean = false): TapOutcome {
    const outcome = aim.tap(cell, confirm);
    if (outcome === 'refused') showRefusal(stage, playback, cell);
    if (outcome === 'selected') stage.cues.push({ name: 'tap' });
    return outcome;
  }

  function open(): () => void {
    const onStage = { runSystems, isSearching: (): boolean => controller.isSearching };
    openPlayback(stage, playback);
    stage.table = onStage;
    return () => {
      controller.close();
      closePlayback(stage, playback);
      if (stage.table === onStage) stage.table = null;
    };
  }

  const skipChain = (): void => skipCascade(stage, playback);
  return { controller, aim, playback: playback.view, measure, tap, skipChain, open };
}
