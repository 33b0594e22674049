import type { JSX } from 'preact';
import type { Options } from '../../cafe/game';
import { ARCADE } from '../words/arcade';
import { type Cabinet, isBetweenPeople } from './cabinet';

interface InstructionsProps {
  readonly cabinet: Cabinet;
  readonly options: Options;
}

export function Instructions({ cabinet, options }: InstructionsProps): JSX.Element {
  const { instructions, controls } = cabinet.game;
  const keys = isBetweenPeople(cabinet, options) ? ARCADE.twoSetsOfKeys : controls.keys;
  return (
    <>
      <ul class="instructions">
        {instructions.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      <p class="note for-fingers">
        <b>{ARCADE.touch}</b> {controls.touch}
      </p>
      <p class="note for-keys">
        <b>{ARCADE.keys}</b> {keys}
      </p>
    </>
  );
}
