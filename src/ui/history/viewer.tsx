import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { restingMood } from '../../table/moods';
import type { Match } from '../../match/match';
import { BoardGrid } from '../game/board-grid';
import { announcement } from '../game/outcome';
import { Button } from '../parts/button';
import { Coach } from '../parts/coach';
import { ReplayButtons, ReplaySlider } from './replay-controls';
import { useMore } from './use-more';
import { useReplay } from './use-replay';

export function Viewer({ match }: { readonly match: Match }): JSX.Element {
  const replay = useReplay(match);
  const { table, room, history, turn } = replay;
  const shown = history[turn];
  const more = useMore(match, shown);
  const waitsForTheEnd = turn === history.length - 1;
  const seat = shown.lastMove?.seat ?? 0;
  return (
    <div class="lesson">
      <div class="lesson-head">
        <h1>{t('viewer.title')}</h1>
        <p class="aside">{t('viewer.position', { turn, total: history.length - 1 })}</p>
      </div>
      <Coach cat={shown.record.players[seat].cat} mood={restingMood(shown, seat)}>
        {announcement(turn === history.length - 1 ? match : shown)}{' '}
        {waitsForTheEnd && t('viewer.reviewWaits')}
      </Coach>
      <BoardGrid table={table} room={room} />
      <div class="lesson-foot">
        <ReplaySlider replay={replay} />
        <ReplayButtons replay={replay}>
          <Button kind="small" onClick={more.open}>
            {t('more.title')}
          </Button>
        </ReplayButtons>
      </div>
      {more.sheet}
    </div>
  );
}
