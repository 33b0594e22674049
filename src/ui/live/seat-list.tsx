import type { ComponentChildren, JSX } from 'preact';
import type { RoomNews } from '../../live/replies';
import { t } from '../../locales/words';
import type { Seat } from '../../rules/position';
import { dotted } from '../joined';
import { nameOf } from '../names';
import { CatPicture, tintOf } from '../parts/picture';

export type Presence = 'here' | 'away' | 'computer' | 'unknown';

/** Without a connection of our own, nothing is known of anyone else's. */
export function presenceOf(
  { room, present }: RoomNews,
  isConnected: boolean,
  seat: Seat,
): Presence {
  if (room.game.players[seat]?.level) return 'computer';
  if (!isConnected) return 'unknown';
  return present[seat] ? 'here' : 'away';
}

interface SeatListProps {
  readonly news: RoomNews;
  readonly isConnected: boolean;
  /** What may be done with a seat. */
  readonly children: (seat: Seat) => ComponentChildren;
}

export function SeatList({ news, isConnected, children }: SeatListProps): JSX.Element {
  const { game, host } = news.room;
  return (
    <ul class="seat-list">
      {game.players.map((player, seat) => {
        const presence = presenceOf(news, isConnected, seat);
        const facts = player && [
          seat === news.seat && t('live.you'),
          seat === host && game.number === 0 && t('live.host'),
          player.level
            ? t('custom.computer', { level: t(`level.${player.level}`) })
            : t(`presence.${presence}`),
          game.number > 1 && t('live.wins', { wins: player.wins }),
        ];
        return (
          <li key={seat} style={player ? tintOf(player.cat) : undefined}>
            {player ? (
              <CatPicture cat={player.cat} mood={presence === 'away' ? 'asleep' : 'calm'} />
            ) : (
              <i />
            )}
            <p>
              <b>{player ? nameOf(player) : t('live.emptySeat')}</b>{' '}
              {facts && <small>{dotted(facts)}</small>}
            </p>
            {children(seat)}
          </li>
        );
      })}
    </ul>
  );
}
