import type { Mood } from '../../art/cat';
import { SPARKLE } from '../../art/sprites';
import type { CatId } from '../../core/cats';
import { approach, centreOf, type Point, type Rect } from '../../core/geometry';
import { animateCat, type CatActor, createCatActor, react } from '../../engine/cat-actor';
import { MotionSystem } from '../../engine/motion-system';
import { HEARTS } from '../../engine/particle-styles';
import { burst, ParticleSystem } from '../../engine/particles';
import { aimCamera } from '../../engine/camera';
import type { Scene } from '../../engine/scene';
import { createGameWorld, type World } from '../../engine/world';
import { FIELD } from '../game';
import { paintLight, paintProp } from './brush';
import { PASTEL } from './pastels';
import type { Layout } from './spots';

const SEED = 5;
const BLOOM = 0.22;
const PURR_SECONDS = 1.8;
const LIGHT_UP_RATE = 12;
const FIELD_CENTRE = { x: FIELD.width / 2, y: FIELD.height / 2 };

/** What the street and the room share: cats to pet, and things that light up. */
export abstract class Place implements Scene {
  readonly world: World = createGameWorld(SEED);
  private readonly cats = new Map<CatId, CatActor>();
  private lit: Rect | null = null;
  private brightness = 0;

  /** `measure` gives the box of the page in which the layout's stage is shown. */
  constructor(
    private readonly measure: () => Rect,
    public layout: Layout,
  ) {
    this.world.bloom = BLOOM;
  }

  /** The spot under the pointer or with the focus, if any. */
  light(spot: Rect | null): void {
    if (spot !== this.lit) this.brightness = 0;
    this.lit = spot;
  }

  pet(cat: CatId): void {
    const actor = this.cats.get(cat);
    if (!actor) return;
    react(actor, 'joy', PURR_SECONDS);
    this.world.cues.push({ name: 'purr', pan: actor.x / FIELD_CENTRE.x - 1 });
    const from = { x: actor.x, y: actor.y - actor.size / 3 };
    burst(this.world, HEARTS, { ...from, color: PASTEL.rose, size: 13, count: 5, speed: 70 });
  }

  update(seconds: number, draw?: () => void): void {
    const { world, lit } = this;
    world.delta = seconds;
    if (!world.calm) world.time += seconds;
    for (const actor of this.cats.values()) {
      animateCat(world, actor, lit ? centreOf(lit) : FIELD_CENTRE);
    }
    this.step(seconds);
    MotionSystem(world);
    ParticleSystem(world);
    aimCamera(world, this.fieldInWindow());
    this.paint();
    if (lit) this.paintSpotlight(lit);
    draw?.();
  }

  protected abstract step(seconds: number): void;
  protected abstract paint(): void;

  protected seat(cat: CatId, mood: Mood, at: Point, size: number): CatActor {
    const actor = { ...createCatActor(this.world, cat, mood), ...at, size };
    this.cats.set(cat, actor);
    return actor;
  }

  /** A finger cannot hover, so whatever can be used twinkles now and then. */
  protected paintHints(spots: readonly Rect[]): void {
    const { world } = this;
    spots.forEach(({ x, y, width }, index) => {
      const twinkle = world.calm ? 0.7 : Math.max(0, Math.sin(world.time * 1.2 - index * 1.9));
      const mark = paintProp(world, { drawing: SPARKLE, x: x + width - 8, y: y + 10 });
      mark.width = mark.height = 5 + twinkle * 11;
      mark.color = PASTEL.cream;
      mark.alpha = twinkle;
    });
  }

  private fieldInWindow(): Rect {
    const [box, { stage }] = [this.measure(), this.layout];
    const zoom = box.width / stage.width;
    return {
      x: box.x - stage.x * zoom,
      y: box.y - stage.y * zoom,
      width: FIELD.width * zoom,
      height: FIELD.height * zoom,
    };
  }

  private paintSpotlight(spot: Rect): void {
    const { world } = this;
    this.brightness = world.calm ? 1 : approach(this.brightness, 1, LIGHT_UP_RATE, world.delta);
    if (this.brightness < 0.98) world.moving = true;
    const glow = paintLight(
      world,
      centreOf(spot),
      spot.width * 2,
      PASTEL.lamp,
      0.45 * this.brightness,
    );
    glow.height = spot.height * 2;
  }
}
