import type { Input } from '../../../core/arcade-input';
import { approach, clamp } from '../../../core/geometry';
import { FIELD, STEP_SECONDS } from '../../game';
import type { Semester } from './state';
import { CAT } from './tuning';

/** A mouse points, but a finger drags from anywhere, so that it need never cover the cat. */
export function steer({ cat, run, left }: Semester, input: Input): void {
  const keyed = Math.sign(input.stick.x);
  run.keySpeed = approach(run.keySpeed, keyed * CAT.keySpeed, CAT.keyResponse, STEP_SECONDS);
  if (keyed !== 0) run.goal = cat.x;
  if (input.pointed && input.hovering && input.pointer) run.goal = input.pointer.x;
  run.goal += input.drag.x * CAT.dragGain + run.keySpeed * STEP_SECONDS;
  run.goal = clamp(run.goal, CAT.margin, FIELD.width - CAT.margin);

  const topSpeed = left.sick > 0 ? CAT.sickSpeed : CAT.topSpeed;
  run.speed = clamp((run.goal - cat.x) / STEP_SECONDS, -topSpeed, topSpeed);
  cat.x += run.speed * STEP_SECONDS;
}
