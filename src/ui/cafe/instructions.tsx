import type { JSX } from 'preact';
import type { Options } from '../../cafe/game';
import { say, t } from '../../locales/words';
import { type Cabinet, isBetweenPeople } from './cabinet';

interface InstructionsProps {
  readonly cabinet: Cabinet;
  readonly options: Options;
}

export function Instructions({ cabinet, options }: InstructionsProps): JSX.Element {
  const { instructions, controls } = cabinet.game;
  const keys = isBetweenPeople(cabinet, options) ? t('arcade.twoSetsOfKeys') : say(controls.keys);
  return (
    <>
      <ul class="instructions">
        {instructions.map((line) => (
          <li>{say(line)}</li>
        ))}
      </ul>
      <p class="note for-fingers">
        <b>{t('arcade.touch')}</b> {say(controls.touch)}
      </p>
      <p class="note for-keys">
        <b>{t('arcade.keys')}</b> {keys}
      </p>
    </>
  );
}
