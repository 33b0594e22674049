import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useLoaded } from '../hooks';
import { CatPicture } from '../parts/picture';
import { useServices } from '../services';
import { HISTORY } from '../words/history';
import { GameRow } from './game-row';

/** Rows kept beyond the window's edges, so that scrolling and tabbing never outrun them. */
const SPARE_ROWS = 6;

/** Only the rows near the window exist, so a list of thousands costs no more than one of ten. */
export function GameList({ list }: { readonly list: 'playing' | 'finished' }): JSX.Element | null {
  const { library } = useServices();
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const ids = useLoaded(() => library.ids(list), list)?.filter((id) => !deleted.includes(id));
  const count = ids?.length ?? 0;
  const element = useRef<HTMLUListElement>(null);
  const [first, setFirst] = useState(0);
  const [shown, setShown] = useState(0);

  useLayoutEffect(() => {
    function measure(): void {
      const box = element.current?.getBoundingClientRect();
      if (!box) return;
      const rowHeight = box.height / count;
      setFirst(Math.max(0, Math.floor(-box.top / rowHeight) - SPARE_ROWS));
      setShown(Math.ceil(innerHeight / rowHeight) + 2 * SPARE_ROWS);
    }
    measure();
    const events = ['scroll', 'resize'];
    for (const event of events) addEventListener(event, measure, true);
    return () => events.forEach((event) => removeEventListener(event, measure, true));
  }, [count]);

  if (!ids) return null;
  if (count === 0) {
    return (
      <div class="card message">
        <CatPicture cat="pudding" mood="asleep" />
        <p>{HISTORY.empty[list]}</p>
      </div>
    );
  }
  return (
    <ul ref={element} class="game-list" style={{ '--count': count }}>
      {ids.slice(first, first + shown).map((id, offset) => (
        <li
          key={id}
          style={{ '--index': first + offset }}
          aria-posinset={first + offset + 1}
          aria-setsize={count}
        >
          <GameRow id={id} onDeleted={() => setDeleted([...deleted, id])} />
        </li>
      ))}
    </ul>
  );
}
