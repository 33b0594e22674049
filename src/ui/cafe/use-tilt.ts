import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from '../../cafe/host/session';
import { type TiltAngles, tiltStick } from '../../cafe/host/tilt';

/** A device with a sensor reports at once; a desktop has the event, and never a reading. */
const PATIENCE_MILLISECONDS = 1500;

export interface Tilt {
  readonly offered: boolean;
  readonly state: 'off' | 'on' | 'refused' | 'missing';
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

export function useTilt(session: Session): Tilt {
  const [state, setState] = useState<Tilt['state']>('off');

  useLayoutEffect(() => {
    if (state !== 'on') return undefined;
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
  }, [state, session]);

  function choose(wanted: boolean): void {
    if (wanted) void mayReadTilt().then((allowed) => setState(allowed ? 'on' : 'refused'));
    else setState('off');
  }
  return { offered: 'DeviceOrientationEvent' in window, state, choose };
}
