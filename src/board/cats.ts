import { addEntity, type EntityId, removeEntity } from 'bitecs';
import type { Mood } from '../art/cat';
import { CAT_COLORS } from '../art/palette';
import type { CatId } from '../core/cats';
import type { Measure } from '../core/geometry';
import { animateCat, createCatActor, paintCat, react, rehearse } from '../engine/cat-actor';
import { ease } from '../engine/ease';
import { liveEntities } from '../engine/entities';
import { HEARTS } from '../engine/particle-styles';
import { burst } from '../engine/particles';
import { attach } from '../engine/world';
import type { Stage } from './stage';

const CHAIN_MOODS: readonly Mood[] = ['smug', 'shocked', 'joy', 'crying'];

export function addCat(stage: Stage, cat: CatId, measure: Measure): EntityId {
  const entity = addEntity(stage);
  const actor = createCatActor(stage, cat, 'calm');
  attach(stage, entity, stage.Cat, { actor, measure, presence: 0, unrehearsed: [...CHAIN_MOODS] });
  return entity;
}

export function removeCat(stage: Stage, entity: EntityId): void {
  removeEntity(stage, entity);
}

export function reactAll(stage: Stage, cat: CatId, mood: Mood, seconds: number): void {
  for (const entity of liveEntities(stage, stage.Cat)) {
    const { actor } = stage.Cat[entity];
    if (actor.cat === cat) react(actor, mood, seconds);
  }
}

export function petCat(stage: Stage, entity: EntityId): void {
  const { actor } = stage.Cat[entity];
  react(actor, 'joy', 1.1);
  const { x, y, size } = actor;
  const color = CAT_COLORS[actor.cat];
  burst(stage, HEARTS, { x, y, color, size: size * 0.17, count: 8, speed: size * 2 });
  stage.cues.push({ name: 'steal' });
}

export function CatSystem(stage: Stage): void {
  // One face a frame, and only while a board waits for a move.
  let mayRehearse = stage.playback?.cascade === null;
  for (const entity of liveEntities(stage, stage.Cat)) {
    const { actor, measure, presence, unrehearsed } = stage.Cat[entity];
    const room = measure();
    actor.x = room.x + room.width / 2;
    actor.y = room.y + room.height / 2;
    actor.size = Math.min(room.width, room.height);
    actor.presence = ease(stage, actor.presence, presence, 9);
    animateCat(stage, actor, stage.focus);
    paintCat(stage, actor);

    const mood = mayRehearse ? unrehearsed.shift() : undefined;
    if (mood) rehearse(stage, actor, mood);
    mayRehearse &&= !mood;
  }
}
