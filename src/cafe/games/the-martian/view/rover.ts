import { GOLD } from '../../../../art/palette';
import { createLook, type DrawList, Layer } from '../../../../core/draw-list';
import { clamp, onCircle, TAU } from '../../../../core/geometry';
import { paintLight, paintLine, paintSprite, tint } from '../../../../engine/brush';
import { paintCat } from '../../../../engine/cat-actor';
import { PEDALS } from '../rules/tuning';
import { BODY, HELMET, HULL, INK, JET, WHEEL } from './drawings';
import { bodyOf, type Scene, WHEELBASE } from './scene';

const WHEEL_RADIUS = 8.5;
/** How far a wheel hangs below the body, with its spring squeezed and slack. */
const STRUT = { least: 7, most: 20 } as const;
const TAIL = 30;
const BRAKE_LIGHT = 0xff3040;
const HELMET_PER_CAT = 1 / 45;

const LEG = createLook({ corner: 1e4, color: HULL });

export function paintRover(state: Scene, list: DrawList): void {
  const { world, rover, pose, driver, crash } = state;
  const body = bodyOf(state);
  if (rover.fuel > 0) paintJets(state, list);
  if (!crash) paintPedals(state, list);
  if (!crash) paintRunningGear(state, list);

  const layer = crash ? Layer.effects : Layer.pieces;
  paintSprite(list, HELMET, driver.x, driver.y, layer, driver.size * HELMET_PER_CAT);
  paintCat(world, driver, layer);
  const hull = paintSprite(list, BODY, body.x, body.y, Layer.pieces);
  hull.angle = pose.angle;
  hull.width += pose.sag;
  hull.height -= pose.sag;
}

function paintRunningGear(state: Scene, list: DrawList): void {
  const { rover, pose, terrain } = state;
  const body = bodyOf(state);
  const lamp = paintLight(list, onCircle(body, 58, pose.angle + 0.04), 90, Layer.pieces);
  tint(lamp, GOLD, 0.4).height = 26;
  lamp.angle = pose.angle;

  const height = terrain.groundAt(rover.x) - rover.y;
  const shadow = paintLight(list, { x: rover.x, y: rover.y + height + 5 }, 70, Layer.floor);
  Object.assign(tint(shadow, INK, 0.9), { height: 20, additive: 0 });

  for (let axle = -1; axle <= 1; axle++) {
    const mount = onCircle(body, axle * WHEELBASE, pose.angle);
    const x = mount.x - Math.sin(pose.angle) * STRUT.least;
    const drop = terrain.groundAt(x) - WHEEL_RADIUS - mount.y;
    const hub = { x, y: mount.y + clamp(drop, STRUT.least, STRUT.most) };
    paintLine(list, LEG, onCircle(body, axle * WHEELBASE * 0.6, pose.angle), hub, 2.2);
    paintSprite(list, WHEEL, hub.x, hub.y, Layer.pieces).angle = (rover.x / 14 + axle) % TAU;
  }
}

/** A flame behind for the boost, and a tail light for the brake. */
function paintPedals(state: Scene, list: DrawList): void {
  const { pace, pose } = state;
  const boost = (pace - 1) / (PEDALS.boost - 1);
  const { x, y } = onCircle(bodyOf(state), -TAIL - Math.max(0, boost) * 18, pose.angle);
  if (boost > 0)
    paintSprite(list, JET, x, y, Layer.pieces, boost * 1.3).angle = pose.angle + TAU / 4;
  else tint(paintLight(list, { x, y }, 46, Layer.effects), BRAKE_LIGHT, -boost).heat = 0.5;
}

function paintJets(state: Scene, list: DrawList): void {
  const { world, pose } = state;
  for (const side of [-0.5, 0.5]) {
    const nozzle = onCircle(bodyOf(state), side * WHEELBASE, pose.angle);
    const { x, y } = onCircle(nozzle, 27, pose.angle + TAU / 4);
    const scale = 1.1 + Math.sin(world.time * 40 + side) * 0.1;
    paintSprite(list, JET, x, y, Layer.pieces, scale).angle = pose.angle;
  }
}
