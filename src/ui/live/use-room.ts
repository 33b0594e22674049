import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Invitation } from '../../live/codes';
import type { RoomNews } from '../../live/replies';
import type { Command } from '../../live/requests';
import type { Session, SessionView } from '../../live/session';
import { t } from '../../locales/words';
import { useStore } from '../hooks';
import { useServices } from '../services';
import { visitRoom } from './visit-room';

const FAULT_MILLISECONDS = 6000;

export interface RoomVisit extends SessionView {
  readonly session: Session;
  /** Resolves to whether it was done. If not, `fault` says why for a while. */
  readonly ask: (command: Command) => Promise<boolean>;
  readonly fault: string | null;
}

/** A visit that has had news of its room. */
export interface InRoom extends RoomVisit {
  readonly news: RoomNews;
}

export function useRoom(invitation: Invitation): RoomVisit {
  const services = useServices();
  const { session, close } = useMemo(() => visitRoom(services, invitation, false), []);
  const [fault, setFault] = useState<{ readonly text: string } | null>(null);
  useLayoutEffect(() => close, []);
  useEffect(() => {
    const timer = setTimeout(() => setFault(null), FAULT_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [fault]);

  async function ask(command: Command): Promise<boolean> {
    const answer = await session.ask(command);
    setFault(answer === 'done' ? null : { text: t(`refusal.${answer}`) });
    return answer === 'done';
  }
  return { ...useStore(session.view), session, ask, fault: fault?.text ?? null };
}

/** What is wrong with the connection, in a player's words; null if nothing is. */
export function troubleOf({ isConnected, refusal, move }: SessionView): string | null {
  if (isConnected) return null;
  if (refusal && refusal !== 'unavailable') return t(`refusal.${refusal}`);
  return t(move ? 'live.moveWaits' : 'live.reconnecting');
}
