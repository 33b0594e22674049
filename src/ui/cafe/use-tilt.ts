import { useLayoutEffect, useState } from 'preact/hooks';
import { optionsFor } from '../../cafe/host/options';
import type { Session } from '../../cafe/host/session';
import { type TiltAngles, tiltStick } from '../../cafe/host/tilt';
import { CAFE_SCORES } from '../../profile/cafe-scores';
import { useServices } from '../services';

/** A device with a sensor reports at once; a desktop has the event, and never a reading. */
const PATIENCE_MILLISECONDS = 1500;

export interface Tilt {
  readonly offered: boolean;
  readonly state: 'off' | 'on' | 'refused' | 'missing';
  /** To be called in any tap, since an iPhone asks again on each visit. */
  readonly allow: () => void;
  readonly choose: (wanted: boolean) => void;
}

/** An iPhone asks the player, and only from within a tap. */
async function mayReadTilt(): Promise<boolean> {
  const sensor = DeviceOrientationEvent as { requestPermission?: () => Promise<string> };
  try {
    return !sensor.requestPermission || (await sensor.requestPermission()) === 'granted';
  } catch {
    return false;
  }
}

/** The older property comes first: an upright iPad's `angle` is 90, and iOS 16.4 swaps 90 and 270. */
function screenDegrees(): number {
  return window.orientation ?? screen.orientation?.angle ?? 0;
}

export function useTilt(session: Session, game: string): Tilt {
  const scores = useServices().storeOf(CAFE_SCORES);
  const [state, setState] = useState<Tilt['state']>(
    scores.get().choices[game]?.tilt ? 'on' : 'off',
  );
  const [isAllowed, setAllowed] = useState(false);

  useLayoutEffect(() => {
    if (state !== 'on' || !isAllowed) return undefined;
    let level: TiltAngles | null = null;
    const silence = setTimeout(() => setState('missing'), PATIENCE_MILLISECONDS);
    function onTilt({ beta, gamma }: DeviceOrientationEvent): void {
      if (beta === null || gamma === null) return;
      clearTimeout(silence);
      if (!level || session.view.get().phase !== 'playing') level = { beta, gamma };
      session.input.lean(tiltStick({ beta, gamma }, level, screenDegrees()));
    }
    addEventListener('deviceorientation', onTilt);
    return () => {
      clearTimeout(silence);
      removeEventListener('deviceorientation', onTilt);
      session.input.lean({ x: 0, y: 0 });
    };
  }, [state, isAllowed, session]);

  function ask(): void {
    void mayReadTilt().then((allowed) => (allowed ? setAllowed(true) : setState('refused')));
  }
  function choose(tilt: boolean): void {
    const { choices } = scores.get();
    scores.set({
      ...scores.get(),
      choices: { ...choices, [game]: { ...(choices[game] ?? optionsFor({})), tilt } },
    });
    setState(tilt ? 'on' : 'off');
    if (tilt) ask();
  }
  const allow = (): void => (state === 'on' && !isAllowed ? ask() : undefined);
  return { offered: 'DeviceOrientationEvent' in window, state, allow, choose };
}
