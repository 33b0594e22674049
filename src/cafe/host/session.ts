import { NO_INPUT } from '../../core/arcade-input';
import { clamp, type Point, type Rect } from '../../core/geometry';
import { hashText } from '../../core/random';
import { createStore, patch, type Store } from '../../core/store';
import { aimCamera, fieldPointAt } from '../../engine/camera';
import type { Scene } from '../../engine/scene';
import type { World } from '../../engine/world';
import { type CafeGame, type GameState, type Status, STEP_SECONDS } from '../game';
import { advance } from './advance';
import { BetweenSteps } from './between-steps';
import { Hands } from './hands';
import { paintStick } from './stick';
import { Tape } from './tape';

const COUNT_FROM = 3;
const SECONDS_PER_COUNT = 0.55;
/** The last blast or cheer plays out before the result covers it. */
const ENDING_SECONDS = 1.4;
/** After a longer stall the game slows down, and does not run on unseen. */
const MOST_CATCH_UP_SECONDS = 0.25;
/** Frames come a hair early or late, which must not turn one step a frame into none and then two. */
const STEP_TOLERANCE_SECONDS = 0.002;
const GAUGE_SECONDS = 0.1;

export type Phase = 'card' | 'countdown' | 'playing' | 'paused' | 'ending' | 'result';

export interface SessionSetup {
  readonly people?: 1 | 2;
  /** A story opens with no countdown and closes with no jingle. */
  readonly story?: boolean;
}

export interface SessionView {
  readonly phase: Phase;
  readonly count: number;
  readonly status: Status;
}

/** One run of a game, from its instruction card to its result. */
export class Session implements Scene {
  readonly world: World;
  readonly input: Hands;
  readonly view: Store<SessionView>;
  readonly tape = new Tape();
  private readonly between: BetweenSteps;
  private unstepped = 0;
  /** Since the phase began, and since the gauges were last read. */
  private phaseSeconds = 0;
  private gaugeSeconds = 0;

  constructor(
    private readonly game: CafeGame,
    private readonly state: GameState,
    private readonly measure: () => Rect,
    private readonly setup: SessionSetup = {},
  ) {
    this.world = state.world;
    this.between = new BetweenSteps(this.world, () => game.movers?.(state) ?? []);
    this.input = new Hands(game.controls.stick ?? false, setup.people);
    this.view = createStore<SessionView>({ phase: 'card', count: 0, status: game.status(state) });
  }

  /** As of the last step, where the view's may be a moment old. */
  get status(): Status {
    return this.game.status(this.state);
  }

  /** What a replay must arrive at to be the same run. */
  get check(): string {
    const { outcome, score, gauges, farGauges } = this.status;
    return hashText(JSON.stringify([outcome, score, gauges, farGauges]));
  }

  /** Plays a tape unseen, and pauses at its end. False if the game now goes another way, or cannot read it. */
  replay(text: string, check: string): boolean {
    const { game, state, world } = this;
    // No rule depends on effects, and they are most of the work.
    world.calm = true;
    try {
      for (const input of this.tape.replay(text)) {
        advance(game, state, input);
        world.cues.length = 0;
      }
    } catch {
      return false;
    }
    this.between.remember();
    patch(this.view, { status: this.status });
    this.enter('paused');
    return text !== '' && this.check === check;
  }

  /** Also resumes, so that nobody comes back to a game that is already moving. */
  start(): void {
    patch(this.view, { count: 0 });
    this.enter(this.setup.story ? 'playing' : 'countdown');
  }

  pause(): void {
    const { phase } = this.view.get();
    if (phase !== 'playing' && phase !== 'countdown') return;
    this.input.releaseAll();
    this.enter('paused');
  }

  update(seconds: number, draw?: () => void): void {
    const { world } = this;
    const { phase } = this.view.get();
    const running = phase === 'playing' || phase === 'ending';
    this.phaseSeconds += seconds;
    if (phase === 'countdown') this.countDown();
    if (running) this.catchUp(seconds);
    if (phase === 'ending' && this.phaseSeconds >= ENDING_SECONDS) this.enter('result');
    world.moving = running || phase === 'countdown';
    // Rules have had their fixed steps. The picture goes by the frame's own time.
    world.delta = seconds;
    this.aim();
    this.between.blend(clamp(this.unstepped / STEP_SECONDS, 0, 1), () => {
      this.game.paint(this.state, world.drawList);
      if (phase === 'playing' && this.game.controls.stick)
        for (const finger of this.input.leadingFingers) paintStick(world, finger);
      draw?.();
    });
  }

  /** For a touch, which may come before the frame that follows a change of the page. */
  fieldPointAt(inWindow: Point): Point {
    this.aim();
    return fieldPointAt(this.world, inWindow);
  }

  private aim(): void {
    aimCamera(this.world, this.measure(), this.game.sideways);
    this.input.turned = this.world.camera.turned;
  }

  private enter(phase: Phase): void {
    this.phaseSeconds = 0;
    patch(this.view, { phase });
  }

  private countDown(): void {
    const count = COUNT_FROM - Math.floor(this.phaseSeconds / SECONDS_PER_COUNT);
    if (count !== this.view.get().count)
      this.world.cues.push({ name: 'drop', step: count > 0 ? 1 : 4 });
    patch(this.view, { count });
    // Presses made too early are dropped, but what is held stays held.
    this.input.take();
    if (count <= 0) this.enter('playing');
  }

  private catchUp(seconds: number): void {
    const { game, state } = this;
    this.unstepped += Math.min(seconds, MOST_CATCH_UP_SECONDS);
    for (
      ;
      this.unstepped >= STEP_SECONDS - STEP_TOLERANCE_SECONDS;
      this.unstepped -= STEP_SECONDS
    ) {
      const playing = this.view.get().phase === 'playing';
      this.between.remember();
      advance(game, state, playing ? this.tape.record(this.input.take()) : NO_INPUT);
      if (playing) this.report(game.status(state));
    }
  }

  private report(status: Status): void {
    const over = status.outcome !== 'playing';
    this.gaugeSeconds += STEP_SECONDS;
    if (!over && this.gaugeSeconds < GAUGE_SECONDS) return;
    this.gaugeSeconds = 0;
    patch(this.view, { status });
    if (!over) return;
    if (!this.setup.story)
      this.world.cues.push({ name: status.outcome === 'won' ? 'win' : 'loss' });
    this.enter('ending');
  }
}
