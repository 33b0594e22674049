import { removeEntity } from 'bitecs';
import { distance } from '../../../core/geometry';
import { liveEntities } from '../../../engine/entities';
import { showCatch } from './effects';
import { scoopOf, type Webster } from './state';
import { FLIES, SILK } from './tuning';

/** Flies are the only source of silk during a swing. */
export function FlySystem(state: Webster): void {
  const { world, spider } = state;
  for (const entity of liveEntities(world, state.Fly)) {
    const fly = state.Fly[entity];
    if (distance(spider, fly) > scoopOf(state)) continue;
    const share = fly.firefly ? FLIES.fireflyShare : FLIES.share;
    spider.silk = Math.min(SILK.full, spider.silk + SILK.full * share);
    state.flies++;
    showCatch(state, fly);
    removeEntity(world, entity);
    // The query is live, so any other fly waits for the next step.
    return;
  }
}
