import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../locales/words';
import { useLiveNews } from '../live/use-live-news';
import { CatPicture } from '../parts/picture';
import { StorageTrouble } from '../parts/storage-trouble';
import { useWide } from '../parts/use-wide';
import { useServices } from '../services';
import { useLibrary } from '../use-library';
import { GameRow } from './game-row';
import { keepPlace, takePlace } from './scroll-place';

/** Rows kept beyond the window's edges, so that scrolling and tabbing never outrun them. */
const SPARE_ROWS = 6;

type List = 'playing' | 'finished';

export function GameList({ list }: { readonly list: List }): JSX.Element {
  const { library } = useServices();
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const news = useLiveNews();
  const { value: stored, fault } = useLibrary(() => library.ids(list), list, news);
  const known = fault ? library.idsInMemory(list) : (stored ?? []);
  const ids = known.filter((id) => !deleted.includes(id));
  return (
    <>
      {fault && <StorageTrouble fault={fault} />}
      {ids.length > 0 && (
        <Rows
          news={news}
          list={list}
          ids={ids}
          onDeleted={(id) => setDeleted((before) => [...before, id])}
        />
      )}
      {stored && ids.length === 0 && (
        <div class="card message">
          <CatPicture cat="pudding" mood="asleep" />
          <p>{t(`history.empty.${list}`)}</p>
        </div>
      )}
    </>
  );
}

interface RowsProps {
  readonly list: List;
  readonly news: number;
  readonly ids: readonly string[];
  readonly onDeleted: (id: string) => void;
}

/** Only the rows near the window exist, so a list of thousands costs no more than one of ten. */
function Rows({ list, news, ids, onDeleted }: RowsProps): JSX.Element {
  const { router } = useServices();
  const count = ids.length;
  const columns = useWide() ? 2 : 1;
  const rows = Math.ceil(count / columns);
  const element = useRef<HTMLUListElement>(null);
  const [first, setFirst] = useState(0);
  const [shown, setShown] = useState(0);

  const scroller = (): HTMLElement | null | undefined => element.current?.closest('main');

  function open(route: string): void {
    keepPlace(list, scroller()?.scrollTop ?? 0, router);
    router.go(route);
  }

  useLayoutEffect(() => {
    const place = takePlace(list);
    if (place) scroller()?.scrollTo(0, place);
  }, []);

  useLayoutEffect(() => {
    function measure(): void {
      const box = element.current?.getBoundingClientRect();
      if (!box) return;
      const rowHeight = box.height / rows;
      setFirst(Math.max(0, Math.floor(-box.top / rowHeight) - SPARE_ROWS));
      setShown(Math.ceil(innerHeight / rowHeight) + 2 * SPARE_ROWS);
    }
    measure();
    const events = ['scroll', 'resize'];
    for (const event of events) addEventListener(event, measure, true);
    return () => events.forEach((event) => removeEventListener(event, measure, true));
  }, [rows]);

  return (
    <ul ref={element} class="game-list" style={{ '--rows': rows, '--columns': columns }}>
      {ids.slice(first * columns, (first + shown) * columns).map((id, offset) => (
        <li
          key={id}
          style={{ '--down': first + Math.floor(offset / columns), '--across': offset % columns }}
          aria-posinset={first * columns + offset + 1}
          aria-setsize={count}
        >
          <GameRow id={id} news={news} onOpen={open} onDeleted={() => onDeleted(id)} />
        </li>
      ))}
    </ul>
  );
}
