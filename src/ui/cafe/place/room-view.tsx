import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Room } from '../../../cafe/place/room';
import { ROOM_LAYOUTS, ROOM_SPOTS } from '../../../cafe/place/spots';
import type { TreatId } from '../../../cafe/place/treats';
import type { CatId } from '../../../core/cats';
import type { CueName } from '../../../core/sound';
import { say, t } from '../../../locales/words';
import { useStore } from '../../hooks';
import { measureOf } from '../../parts/measure';
import { ROUTES } from '../../routes';
import { useServices } from '../../services';
import { useScene } from '../use-scene';
import { BookSheet } from './book-sheet';
import { JukeboxSheet, MenuSheet } from './order-sheets';
import { Pager } from './pager';
import { PlaceFrame } from './place-frame';
import { Spot } from './spot';
import type { ListedGame } from './use-games';
import { useLayout } from './use-layout';
import { firstCabinet, useRecord } from './visit';

const CATS = ['nova', 'mochi', 'biscuit'] as const;
const SHEETS = ['books', 'menu', 'jukebox'] as const;

interface RoomViewProps {
  readonly games: readonly ListedGame[];
  readonly byTheDoor: boolean;
}

export function RoomView({ games, byTheDoor }: RoomViewProps): JSX.Element {
  const { router, wake } = useServices();
  const field = useRef<HTMLDivElement>(null);
  const layout = useLayout(ROOM_LAYOUTS);
  const room = useMemo(() => new Room(measureOf(field), layout), []);
  room.layout = layout;
  const order = useStore(room.order);
  const [sheet, setSheet] = useState<(typeof SHEETS)[number] | null>(null);
  const [news, setNews] = useState('');
  const inRow = layout.cabinets.length;
  const row = Math.floor(useStore(firstCabinet) / inRow);
  const [record, setRecord] = useRecord();
  const rows = Math.ceil(games.length / inRow);
  const shown = games.slice(row * inRow, (row + 1) * inRow);
  const close = (): void => setSheet(null);

  useScene(room);
  useLayoutEffect(() => {
    room.showGames(shown.map(({ card }) => card));
    wake();
  }, [row, inRow, games.length]);
  // A visit's first tap comes before the sound has loaded. If the bell did ring, this is dropped.
  useLayoutEffect(() => {
    if (byTheDoor) sound('door');
  }, []);
  useLayoutEffect(() => {
    if (!order) return;
    const treat = t(`cafe.treat.${order.treat}.name`);
    setNews(t(order.served ? 'cafe.served' : 'cafe.making', { treat }));
  }, [order]);

  function sound(name: CueName): void {
    room.world.cues.push({ name });
    wake();
  }
  function open(name: (typeof SHEETS)[number]): void {
    sound(name === 'jukebox' ? 'tap' : 'page');
    setSheet(name);
  }
  function pet(cat: CatId): void {
    room.pet(cat);
    setNews(t('cafe.purrs', { cat: t(`cat.${cat}`) }));
  }
  function placeOrder(treat: TreatId): void {
    room.placeOrder(treat);
    close();
    wake();
  }

  const footer = rows > 1 && (
    <Pager
      at={row}
      count={rows}
      back={t('cafe.earlierCabinets')}
      on={t('cafe.moreCabinets')}
      onTurn={(turned) => firstCabinet.set(turned * inRow)}
    >
      <small>{t('cafe.cabinets')}</small> {t('cafe.row', { row: row + 1, rows })}
    </Pager>
  );
  return (
    <PlaceFrame
      field={field}
      layout={layout}
      news={news}
      onStale={() => setNews('')}
      footer={footer}
    >
      {shown.map(({ id, card, best }, slot) => (
        <Spot
          key={id}
          place={room}
          area={layout.cabinets[slot]}
          kind="cabinet"
          onUse={() => router.go(ROUTES.arcade + id)}
        >
          <b>{say(card.title)}</b> <span>{best}</span>
        </Spot>
      ))}
      {SHEETS.map((name) => (
        <Spot key={name} place={room} area={ROOM_SPOTS[name]} onUse={() => open(name)}>
          {t(`cafe.${name}`)}
        </Spot>
      ))}
      <Spot
        place={room}
        area={ROOM_SPOTS.machine}
        kind="by-the-wall"
        onUse={() => placeOrder('coffee')}
      >
        {t('cafe.machine')}
      </Spot>
      {CATS.map((cat) => (
        <Spot key={cat} place={room} area={ROOM_SPOTS[cat]} kind="quiet" onUse={() => pet(cat)}>
          {t('cafe.pet', { cat: t(`cat.${cat}`) })}
        </Spot>
      ))}
      <Spot place={room} area={ROOM_SPOTS.table} onUse={() => router.go(ROUTES.modes)}>
        {t('cafe.table')}
      </Spot>
      {sheet === 'books' && <BookSheet onRustle={() => sound('page')} onClose={close} />}
      {sheet === 'menu' && <MenuSheet onOrder={placeOrder} onClose={close} />}
      {sheet === 'jukebox' && <JukeboxSheet playing={record} onPick={setRecord} onClose={close} />}
    </PlaceFrame>
  );
}
