import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { CAT_IDS } from '../../core/cats';
import { LIVE_LEVELS } from '../../live/requests';
import { t } from '../../locales/words';
import { firstFreeCat } from '../../match/player';
import { yourPlayer } from '../../profile/settings';
import { type Seat, startPosition } from '../../rules/position';
import { parseRuleSet } from '../../rules/rule-set';
import { summaryOf } from '../board-words';
import { RulesSheet } from '../game/rules-sheet';
import { useStore } from '../hooks';
import { nameOf } from '../names';
import { BoardPicture } from '../parts/board-picture';
import { Button } from '../parts/button';
import '../parts/form.css';
import { Icon } from '../parts/icon';
import { Question } from '../parts/question';
import { useServices } from '../services';
import { CarrySheet } from './carry-sheet';
import { InvitationCard } from './invitation-card';
import { SeatList } from './seat-list';
import { type InRoom, troubleOf } from './use-room';
import { WhoAreYou } from './who-are-you';

interface LobbyProps {
  readonly visit: InRoom;
}

export function Lobby({ visit }: LobbyProps): JSX.Element {
  const { news, isConnected, fault } = visit;
  const { code, clock, game } = news.room;
  const rules = useMemo(() => parseRuleSet(game.rules), [game.rules]);
  const [sheet, setSheet] = useState<'rules' | 'carry' | null>(null);
  const closeSheet = (): void => setSheet(null);
  return (
    <div class="page wide lobby">
      <h1>{t('live.title')}</h1>
      <div class="columns">
        <section class="card form">
          {news.seat === null ? (
            <BoardPicture
              position={startPosition(rules)}
              cats={CAT_IDS.map((cat, seat) => game.players[seat]?.cat ?? cat)}
            />
          ) : (
            <InvitationCard invitation={{ code }} news={news} />
          )}
          <p class="room-rules">
            <span>
              {summaryOf(rules)} {clock > 0 && t('live.clock', { seconds: clock })}
            </span>
            <Button kind="small" onClick={() => setSheet('rules')}>
              {t('byLink.rules')}
            </Button>
          </p>
        </section>
        <section class="card form">
          {news.seat === null && <Joining visit={visit} />}
          <SeatList news={news} isConnected={isConnected}>
            {(seat) => <SeatControl visit={visit} seat={seat} />}
          </SeatList>
          <p class="fault" role="alert">
            {troubleOf(visit) ?? fault}
          </p>
          {news.seat !== null && (
            <>
              <Starting visit={visit} />
              <Button kind="small" onClick={() => setSheet('carry')}>
                {t('live.carry')}
              </Button>
            </>
          )}
        </section>
      </div>
      {sheet === 'rules' && <RulesSheet rules={rules} onClose={closeSheet} />}
      {sheet === 'carry' && <CarrySheet visit={visit} onClose={closeSheet} />}
    </div>
  );
}

function SeatControl({
  visit: { news, ask },
  seat,
}: LobbyProps & { readonly seat: Seat }): JSX.Element | null {
  const { game, host } = news.room;
  const player = game.players[seat];
  const isHost = news.seat === host;
  if (seat === host || !(isHost || seat === news.seat)) return null;
  if (player && news.held[seat]) {
    const label = isHost ? t('live.remove', { name: nameOf(player) }) : t('live.leave');
    return (
      <Unseating
        key={player.cat + player.name}
        label={label}
        text={t(isHost ? 'live.removeQuestion' : 'live.leaveQuestion')}
        onYes={() => void ask({ type: 'remove', seat })}
      />
    );
  }
  const choose = (name: string): void =>
    void ask({
      type: 'computer',
      game: 0,
      seat,
      level: LIVE_LEVELS.find((it) => it === name) ?? null,
    });
  return (
    <select
      class="field"
      aria-label={t('custom.playedBy', { number: seat + 1 })}
      value={player?.level ?? ''}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      <option value="">{t('custom.person')}</option>
      <optgroup label={t('presence.computer')}>
        {LIVE_LEVELS.map((level) => (
          <option value={level}>{t(`level.${level}`)}</option>
        ))}
      </optgroup>
    </select>
  );
}

interface UnseatingProps {
  readonly label: string;
  readonly text: string;
  readonly onYes: () => void;
}

function Unseating({ label, text, onYes }: UnseatingProps): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button kind="square" aria-label={label} onClick={() => setAsking(true)}>
        <Icon name="close" />
      </Button>
      {isAsking && (
        <Question
          action={label}
          refusal={t('live.no')}
          text={text}
          onYes={onYes}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function Joining({ visit: { news, ask, isConnected } }: LobbyProps): JSX.Element {
  const { settings } = useServices();
  const { players } = news.room.game;
  const { name, cat: wanted } = yourPlayer(useStore(settings));
  const taken = players.flatMap((player) => player?.cat ?? []);
  const cat = taken.includes(wanted) ? firstFreeCat(taken) : wanted;
  if (news.isRemoved) return <p role="status">{t('refusal.removed')}</p>;
  if (!players.includes(null)) return <p role="status">{t('refusal.full')}</p>;
  return (
    <>
      <WhoAreYou cat={cat} taken={taken} />
      <Button
        kind="primary"
        disabled={!isConnected}
        onClick={() => void ask({ type: 'join', name, cat })}
      >
        {t('live.join')}
      </Button>
    </>
  );
}

function Starting({ visit: { news, ask, isConnected } }: LobbyProps): JSX.Element {
  const { game, host } = news.room;
  const empty = game.players.filter((player) => !player).length;
  const leader = game.players[host];
  if (news.seat !== host) {
    return (
      <p class="aside" role="status">
        {leader && t('live.waitingForHost', { name: nameOf(leader) })}
      </p>
    );
  }
  return (
    <Button
      kind="primary"
      detail={empty > 0 ? t('live.seatsToFill', { seats: empty }) : undefined}
      disabled={empty > 0 || !isConnected}
      onClick={() => void ask({ type: 'start' })}
    >
      {t('custom.start')}
    </Button>
  );
}
