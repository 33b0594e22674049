import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { dayOf } from '../../core/calendar';
import { openDrill } from '../../learn/drills/from-review';
import { type Drill, dueOn } from '../../learn/drills/schedule';
import { t } from '../../locales/words';
import { DRILLS, withoutDrill } from '../../profile/drills';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import { Message } from '../parts/message';
import { useToday } from '../now';
import { useServices } from '../services';
import { DrillBoard } from './drill-board';
import { NothingDue } from './nothing-due';

/** The drills that are due, one after another. */
export function DrillsScreen(): JSX.Element {
  const store = useServices().storeOf(DRILLS);
  const [fault] = useState(store.readFault);
  const { drills } = useStore(store);
  const [now] = useToday();
  const day = dayOf(now);
  const [skipped, setSkipped] = useState<readonly string[]>([]);
  // An answered drill is no longer due, but stays on show until the player moves on.
  const [answering, setAnswering] = useState<Drill | null>(null);

  const due = dueOn(drills, day);
  const drill = answering ?? due.find(({ game }) => !skipped.includes(game));
  const opened = useMemo(() => drill && openDrill(drill), [drill?.game]);

  if (!drill && fault) {
    return (
      <Message title={t('drills.title')}>
        <p>{t('drills.unreadable', { fault })}</p>
      </Message>
    );
  }
  if (!drill) return <NothingDue drills={drills} day={day} onTakeUp={() => setSkipped([])} />;
  if (!opened) {
    return (
      <Message title={t('drills.title')}>
        <p>{t('drills.damaged')}</p>
        <Button onClick={() => store.set(withoutDrill(store.get(), drill))}>
          {t('drills.remove')}
        </Button>
      </Message>
    );
  }
  function next({ game }: Drill): void {
    if (!answering) setSkipped([...skipped, game]);
    setAnswering(null);
  }
  return (
    <DrillBoard
      key={drill.game}
      drill={drill}
      opened={opened}
      dueCount={due.length}
      onAnswered={() => setAnswering(drill)}
      onNext={() => next(drill)}
    />
  );
}
