import { catLayers, type Mood } from '../art/cat';
import { CAT_COLORS } from '../art/palette';
import type { CatId } from '../core/cats';
import { createLook, Layer } from '../core/draw-list';
import { approach, type Point } from '../core/geometry';
import { between } from '../core/random';
import type { World } from './world';

const BLINK_SECONDS = 0.13;
/** A cat looks as far aside as it can at anything this many of its own widths away. */
const FULL_GAZE_DISTANCE = 1.2;
const OFFSTAGE = -1e4;

const AURA = createLook({ shape: 'light', layer: Layer.floor, additive: 1 });
const FACE = createLook({ shape: 'sprite' });

/** A cat's face that blinks, follows things with its eyes and reacts. */
export interface CatActor extends Point {
  cat: CatId;
  size: number;
  /** The mood that it returns to when nothing happens. */
  mood: Mood;
  reaction: Mood;
  reactionLeft: number;
  reactionAge: number;
  /** Counts down to the next blink, and below zero through it. */
  blinkIn: number;
  readonly gaze: Point;
  /** From -1 (faded) through 0 to 1 (in the spotlight). */
  presence: number;
  angle: number;
}

export function createCatActor(world: World, cat: CatId, mood: Mood): CatActor {
  return {
    cat,
    mood,
    x: 0,
    y: 0,
    size: 0,
    reaction: mood,
    reactionLeft: 0,
    reactionAge: 0,
    blinkIn: between(world.random, 1, 4),
    gaze: { x: 0, y: 0 },
    presence: 0,
    angle: 0,
  };
}

export function react(actor: CatActor, mood: Mood, seconds: number): void {
  if (actor.reactionLeft <= 0 || actor.reaction !== mood) actor.reactionAge = 0;
  actor.reaction = mood;
  actor.reactionLeft = seconds;
}

export function moodOf(actor: CatActor): Mood {
  return actor.reactionLeft > 0 ? actor.reaction : actor.mood;
}

export function animateCat(world: World, actor: CatActor, watched: Point): void {
  const { delta, calm } = world;
  if (actor.reactionLeft > 0) world.moving = true;
  actor.reactionLeft -= delta;
  actor.reactionAge += delta;
  actor.blinkIn -= delta;
  const blinked = actor.blinkIn < -BLINK_SECONDS;
  // A reaction is too short to need a blink, which would cost it a second face.
  const staring = actor.reactionLeft > 0 && actor.blinkIn < 0;
  if (calm || blinked || staring) actor.blinkIn = between(world.random, 1.5, 5);

  const across = watched.x - actor.x;
  const down = watched.y - actor.y;
  const distance = Math.max(Math.hypot(across, down), actor.size * FULL_GAZE_DISTANCE, 1);
  actor.gaze.x = calm ? 0 : approach(actor.gaze.x, across / distance, 9, delta);
  actor.gaze.y = calm ? 0 : approach(actor.gaze.y, down / distance, 9, delta);
}

export function paintCat(world: World, actor: CatActor, layer: number = Layer.pieces): void {
  const { time, drawList, calm } = world;
  const mood = moodOf(actor);
  const { back, pupils, front, gaze } = catLayers(actor.cat, mood, actor.blinkIn < 0);
  const jolt = calm || actor.reactionLeft <= 0 ? 0 : Math.exp(-actor.reactionAge * 4.5);
  const squash = jolt * 0.17 * Math.sin(actor.reactionAge * 19);
  const size = actor.size * (0.93 + actor.presence * 0.09 + jolt * 0.1);
  // Each cat sways in its own time, so that two never move as one.
  const phase = time * 1.5 + (CAT_COLORS[actor.cat] % 7);
  const tremble = !calm && (mood === 'joy' || mood === 'crying') ? Math.sin(time * 17) * 0.035 : 0;
  const angle = actor.angle + Math.sin(phase * 0.6) * 0.035 + actor.gaze.x * 0.08 + tremble;
  const y = actor.y + Math.sin(phase) * size * 0.016;

  const aura = drawList.add(AURA, actor.x, y, size * 1.9);
  aura.color = CAT_COLORS[actor.cat];
  aura.alpha = 0.14 + actor.presence * 0.42;

  for (const drawing of [back, pupils, front]) {
    const shift = drawing === pupils ? (gaze * size) / drawing.width : 0;
    const mark = drawList.add(FACE, actor.x + actor.gaze.x * shift, y + actor.gaze.y * shift, size);
    mark.width *= 1 + squash;
    mark.height *= 1 - squash;
    mark.drawing = drawing;
    mark.restingSize = actor.size;
    mark.layer = layer;
    mark.angle = angle;
    mark.alpha = 1 + Math.min(0, actor.presence) * 0.62;
  }
}

/** Draws a face out of sight, so that the atlas has it by the time that it is wanted. */
export function rehearse({ drawList }: World, { cat, size }: CatActor, mood: Mood): void {
  const { back, pupils, front } = catLayers(cat, mood, false);
  for (const drawing of [back, pupils, front]) {
    drawList.add(FACE, OFFSTAGE, OFFSTAGE, size).drawing = drawing;
  }
}
