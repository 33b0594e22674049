import { useLayoutEffect } from 'preact/hooks';
import { mixColors } from '../../core/color';
import { type Gases, HOME_GASES } from '../../engine/world';
import type { Host } from '../../learn/journey/levels';
import { REGION_TUNES } from '../../learn/journey/tunes';
import { useTune } from '../parts/use-tune';
import { type Services, useServices } from '../services';

const SKIES: Readonly<Record<Host, Gases>> = {
  pudding: [0x7a4a10, 0x661c52, 0x342474],
  biscuit: [0x6a1042, 0x4a1566, 0x582410],
  pickle: [0x064a2c, 0x2e4406, 0x003c4e],
  mango: [0x6c1a06, 0x5c320a, 0x46082a],
  nova: [0x460a7c, 0x0a2478, 0x580a60],
};
const FADE_MILLISECONDS = 700;
const STEP_MILLISECONDS = 50;

let fade: ReturnType<typeof setInterval> | undefined;

/** Slowly, so that one screen of a region can hand its sky to the next unnoticed. */
function fadeSky({ stage, wake }: Services, to: Gases): void {
  const from = stage.sky.gases;
  const began = performance.now();
  clearInterval(fade);
  fade = setInterval(() => {
    const share = Math.min(1, (performance.now() - began) / FADE_MILLISECONDS) ** 2;
    stage.sky.gases = from.map((color, gas) => mixColors(color, to[gas], share));
    if (share === 1) clearInterval(fade);
    wake();
  }, STEP_MILLISECONDS);
}

/** A region's music and its sky, or another's `sky`, for as long as the component lives. */
export function useRegion(host: Host, sky: Host = host): void {
  const services = useServices();
  useTune(REGION_TUNES[host]);
  useLayoutEffect(() => {
    fadeSky(services, SKIES[sky]);
    return () => fadeSky(services, HOME_GASES);
  }, [sky]);
}
