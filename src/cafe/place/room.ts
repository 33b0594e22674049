import { message } from '../../core/message';
import { createStore, type Store } from '../../core/store';
import { paintCat } from '../../engine/cat-actor';
import { paintLabel } from '../../engine/labels';
import { SPARKLES } from '../../engine/particle-styles';
import { burst } from '../../engine/particles';
import type { Card } from '../game';
import { paintBox, paintProp, paintSteam } from './brush';
import { type Cabinet, cabinetOf, FURNITURE } from './furnishing';
import { paintNapper } from './napper';
import { PASTEL } from './pastels';
import { Place } from './place';
import { rect } from './prop';
import { paintCabinets, paintJukebox, paintLamplight } from './room-paint';
import { paintShell } from './room-shell';
import { ROOM_SPOTS } from './spots';
import { type TreatId, TREATS } from './treats';

const BREW_SECONDS = 2.6;
const PLATING_SECONDS = 0.8;
const UNDER_SPOUT = { x: 306, y: 380 };
const ON_TABLE = { x: 273, y: 498 };
const POUR = rect(305, 368, 2, 8);
const HINTED = Object.values(ROOM_SPOTS);

export interface Order {
  readonly treat: TreatId;
  readonly served: boolean;
}

const MENU_HEADING = message('cafe.menuHeading');
const MENU_WIDTH = 74;

/** The inside of the café. */
export class Room extends Place {
  readonly order: Store<Order | null> = createStore<Order | null>(null);
  private cabinets: readonly Cabinet[] = [];
  private secondsToServe = 0;
  private readonly barista = this.seat('mochi', 'calm', { x: 220, y: 361 }, 62);
  private readonly nappers = [
    this.seat('nova', 'asleep', { x: 158, y: 288 }, 54),
    this.seat('biscuit', 'asleep', { x: 42, y: 542 }, 60),
  ];

  /** The games on the cabinets, from the left. */
  showGames(cards: readonly Card[]): void {
    this.cabinets = cards.map(cabinetOf);
  }

  /** Takes the place of any order before it, but one that is being made is not begun again. */
  placeOrder(treat: TreatId): void {
    if (this.secondsToServe > 0 && this.order.get()?.treat === treat) return;
    const { brewed } = TREATS[treat];
    this.secondsToServe = brewed ? BREW_SECONDS : PLATING_SECONDS;
    this.world.cues.push({ name: brewed ? 'brew' : 'steal' });
    this.order.set({ treat, served: false });
  }

  protected step(seconds: number): void {
    const { world } = this;
    const order = this.order.get();
    if (!order || order.served) return;
    world.moving = true;
    this.secondsToServe -= seconds;
    if (this.secondsToServe > 0) return;
    world.cues.push({ name: 'pickup' });
    burst(world, SPARKLES, { ...ON_TABLE, color: PASTEL.butter, size: 12, count: 8, speed: 90 });
    this.order.set({ ...order, served: true });
  }

  protected paint(): void {
    const { world } = this;
    paintShell(world, this.layout);
    for (const band of FURNITURE) paintProp(world, band);
    paintCabinets(world, this.cabinets, this.layout.cabinets);
    paintLabel(world.drawList, MENU_HEADING, 306, 224, 22, MENU_WIDTH).color = PASTEL.butter;
    paintJukebox(world);
    paintLamplight(world);
    paintCat(world, this.barista);
    for (const napper of this.nappers) paintNapper(world, napper);
    this.paintOrder();
    this.paintHints(HINTED);
  }

  private paintOrder(): void {
    const { world } = this;
    const order = this.order.get();
    const treat = order && TREATS[order.treat];
    const brewing = treat?.brewed && !order?.served;
    const cup = paintProp(world, {
      drawing: (brewing ? treat : TREATS.cocoa).drawing,
      ...UNDER_SPOUT,
    });
    cup.width *= 0.65;
    cup.height *= 0.65;
    if (brewing) paintBox(world, POUR, PASTEL.peach);
    paintSteam(world, { x: 344, y: 378 }, brewing ? 2.4 : 1);

    if (!treat || !order.served) return;
    paintProp(world, { drawing: treat.drawing, ...ON_TABLE });
    if (treat.brewed) paintSteam(world, { x: ON_TABLE.x, y: ON_TABLE.y - 10 }, 1.2);
  }
}
