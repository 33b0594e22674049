import { lightTorchesWith } from '../render/pipeline';
import { createTorchlight } from '../render/torchlight';
import { startTypesetter } from './start-typesetter';

/** Gives the canvas what only the café needs of it: words and torchlight. */
export function startCafe(): void {
  startTypesetter();
  lightTorchesWith(createTorchlight);
}
