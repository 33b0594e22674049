import { GOLD } from '../../../art/palette';
import { createLook, type DrawList, Layer } from '../../../core/draw-list';
import { clamp } from '../../../core/geometry';
import { paintSprite, tint } from '../../../engine/brush';
import { paintLabel } from '../../../engine/labels';
import { FIELD } from '../../game';
import { CRYSTAL, HULL, ICE, WHEEL } from './drawings';
import { colorAt, legAt, regionAt } from './regions';
import { FLAG } from './scenery-drawings';
import type { Martian } from './state';
import { COURSE, LONGEST_CHAIN } from './tuning';
import { WORDS } from './words';

const BANNER = { y: 118, shownFor: 480, fadeOver: 90 } as const;
const ROUTE = { left: 18, length: 130, y: 24 } as const;
const CHAIN = { right: FIELD.width - 18, spacing: 13 } as const;

const TRACK = createLook({ layer: Layer.front, corner: 1e4 });

export function paintSigns(state: Martian, list: DrawList): void {
  paintLessons(state, list);
  paintProgress(state, list);
  if (!state.crash) paintBanner(state, list);
}

/** Written on the ground at the very place where each move is first needed. */
function paintLessons({ lessons, rover, terrain }: Martian, list: DrawList): void {
  for (const [move, { x }] of lessons) {
    if (Math.abs(x - rover.x) > FIELD.width) continue;
    const ground = terrain.groundAt(x);
    tint(list.add(TRACK, x, ground + 14, 2, 26), ICE);
    tint(paintLabel(list, WORDS.lessons[move], x, ground + 40, 22), ICE);
  }
}

/** The way to the next region, and the length of the chain. */
function paintProgress({ world, rover, chain }: Martian, list: DrawList): void {
  const { x } = world.camera.scroll;
  const { y, length } = ROUTE;
  const left = x + ROUTE.left;
  const done = ((rover.x % COURSE.region) / COURSE.region) * length;
  tint(list.add(TRACK, left + length / 2, y, length, 2), HULL, 0.3);
  tint(list.add(TRACK, left + done / 2, y, done, 3), colorAt(rover.x, 'rim'));
  tint(paintSprite(list, FLAG, left + length, y - 4, Layer.front, 0.4), GOLD);
  paintSprite(list, WHEEL, left + done, y, Layer.front, 0.65).angle = done;

  for (let link = 0; link < LONGEST_CHAIN; link++) {
    const across = x + CHAIN.right - (LONGEST_CHAIN - 1 - link) * CHAIN.spacing;
    const lit = link < chain;
    paintSprite(list, CRYSTAL, across, y, Layer.front, lit ? 0.75 : 0.45).alpha = lit ? 1 : 0.3;
  }
}

function paintBanner({ world, rover }: Martian, list: DrawList): void {
  const alpha = clamp((BANNER.shownFor - (rover.x % COURSE.region)) / BANNER.fadeOver, 0, 1);
  if (alpha === 0) return;
  const x = world.camera.scroll.x + FIELD.width / 2;
  const name = WORDS.regions[regionAt(rover.x)];
  tint(paintLabel(list, name, x, BANNER.y + 28, 32), GOLD, alpha);
  tint(paintLabel(list, WORDS.leg(legAt(rover.x) + 1), x, BANNER.y, 18), HULL, alpha);
}
