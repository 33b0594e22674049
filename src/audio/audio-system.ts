import type { World } from '../engine/world';
import type { Speaker } from './speaker';

export function AudioSystem(world: World, speaker: Speaker): void {
  for (const cue of world.cues) speaker.play(cue);
  world.cues.length = 0;
}
