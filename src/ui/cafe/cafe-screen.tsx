import type { JSX } from 'preact';
import { GAME_IDS } from '../../cafe/list';
import type { ScreenProps } from '../screen';

export function CafeScreen(_: ScreenProps): JSX.Element {
  return <p>{GAME_IDS.join()}</p>;
}
