import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { LESSONS, scriptOf } from '../../learn/journey/lessons';
import type { Region } from '../../learn/journey/levels';
import { language, t } from '../../locales/words';
import { kindToMove } from '../../match/seats';
import { yourPlayer } from '../../profile/settings';
import type { Cell } from '../../rules/grid';
import { makeCell } from '../../rules/notation';
import { BoardGrid } from '../game/board-grid';
import { announcement } from '../game/outcome';
import { useTable } from '../game/use-table';
import { useSelected } from '../hooks';
import { Button } from '../parts/button';
import { Coach } from '../parts/coach';
import { tintOf } from '../parts/picture';
import { useServices } from '../services';
import { levelRoute } from './journey-routes';
import { useJourney } from './use-journey';
import { useRegion } from './use-region';

/** The rest before a host's move, so that it is seen as a move of its own. */
const REPLY_MILLISECONDS = 900;

/** A few positions that are played out by following a ring, so that the words can go unread. */
export function RegionLesson({ region }: { readonly region: Region }): JSX.Element {
  const { router, settings, opponent, stage } = useServices();
  const { host, levels } = region;
  const { add } = useJourney();
  const [place, setPlace] = useState({ index: 0 });
  const steps = LESSONS[host];
  const step = steps[place.index];
  const { start, moves } = useMemo(() => scriptOf(step, host, yourPlayer(settings.get())), [place]);
  const { table, room } = useTable(start, opponent);
  const { controller } = table;
  const match = useSelected(controller.view, (view) => view.settled);
  const busy = useSelected(controller.view, (view) => view.busy);
  const { played } = match.position;
  const due = busy ? undefined : moves.at(played);
  const ringed = kindToMove(match) === 'local' ? due : undefined;
  const isDone = played === moves.length;
  const notes = useMemo(() => {
    const note = { kind: 'beckoning', text: '', spoken: t('journey.tapHere') };
    return new Map(ringed === undefined ? [] : [[ringed, note]]);
  }, [ringed, language.get()]);
  useRegion(host);

  useLayoutEffect(() => controller.suggest(ringed ?? null));
  useEffect(() => {
    if (due === undefined || ringed !== undefined) return undefined;
    const timer = setTimeout(() => controller.receive(played, due), REPLY_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [controller, played, due]);

  function onTap(cell: Cell): void {
    if (busy || cell === ringed) table.tap(cell);
    else stage.cues.push({ name: 'refuse' });
  }
  function leave(): void {
    add({ lessons: [host] });
    router.replace(levelRoute(levels[0]));
  }
  const isLast = place.index === steps.length - 1;
  return (
    <div class="lesson" style={tintOf(host)}>
      <div class="lesson-head">
        <h1>{t(`region.${host}`)}</h1>
        <p class="aside">{t('tutorial.step', { number: place.index + 1, total: steps.length })}</p>
      </div>
      <Coach cat={host} mood={isDone ? 'joy' : 'calm'}>
        {t(isDone ? `step.${step.name}.seen` : `step.${step.name}.ask`)}
      </Coach>
      <BoardGrid key={step.name} table={table} room={room} onTap={onTap} notes={notes} />
      <div class="lesson-foot">
        <p class="unseen" role="status">
          {played > 0 && announcement(match)}{' '}
          {ringed !== undefined &&
            t('puzzles.hints.cell', { cell: makeCell(start.record.rules, ringed) })}
        </p>
        <Button
          kind="primary"
          disabled={!isDone}
          onClick={isLast ? leave : () => setPlace({ index: place.index + 1 })}
        >
          {t('tutorial.next')}
        </Button>
        <div class="button-grid">
          <Button disabled={played === 0} onClick={() => setPlace({ ...place })}>
            {t('journey.again')}
          </Button>
          <Button onClick={leave}>{t('tutorial.skip')}</Button>
        </div>
      </div>
    </div>
  );
}
