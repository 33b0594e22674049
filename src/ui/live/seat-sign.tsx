import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Emote } from '../../live/requests';
import { t } from '../../locales/words';
import type { Seat } from '../../rules/position';
import { useSelected } from '../hooks';
import { nameOf } from '../names';
import { CatPicture } from '../parts/picture';
import { useServices } from '../services';
import { presenceOf } from './seat-list';
import type { InRoom } from './use-room';

const EMOTE_MILLISECONDS = 2500;

/** Beside a cat: whether its player is connected, and the face that they have just made. */
export function SeatSign({
  visit,
  seat,
}: {
  readonly visit: InRoom;
  readonly seat: Seat;
}): JSX.Element {
  const { news, isConnected, session } = visit;
  const isMuted =
    useSelected(useServices().settings, (all) => all.emotesMuted) && seat !== news.seat;
  const [mood, setMood] = useState<Emote | null>(null);
  const seen = useRef(visit.emote);
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = session.view.subscribe(({ emote }) => {
      if (emote === seen.current || emote?.seat !== seat) return;
      seen.current = emote;
      setMood(emote.mood);
      clearTimeout(timer);
      timer = setTimeout(() => setMood(null), EMOTE_MILLISECONDS);
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);

  const player = news.room.game.players[seat];
  const presence = presenceOf(news, isConnected, seat);
  return (
    <>
      <span
        class="presence"
        data-presence={presence}
        role="img"
        aria-label={t(`presence.${presence}`)}
      />
      <span class="emote" role="status">
        {player && mood && !isMuted && (
          <span key={mood}>
            <CatPicture cat={player.cat} mood={mood} />
            <span class="unseen">
              {t('live.emoted', { name: nameOf(player), face: t(`emote.${mood}`) })}
            </span>
          </span>
        )}
      </span>
    </>
  );
}
