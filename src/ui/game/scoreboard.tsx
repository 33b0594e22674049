import type { JSX } from 'preact';
import type { PlaybackView } from '../../board/playback';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { seatsBySittingOrder } from '../../match/series';
import { turnCountOf } from '../../match/turn-count';
import { countCells, type Seat, seatToMove } from '../../rules/position';
import { isOut, restingMood } from '../../table/moods';
import type { Table } from '../../table/table';
import { useSelected } from '../hooks';
import { nameOf } from '../names';
import { LiveCat } from '../parts/live-cat';
import { tintOf } from '../parts/picture';
import { useLive, useLiveText } from '../parts/use-live';
import './scoreboard.css';

/** Between two colours of the bar, as a share of its length. */
const SHARE_GAP = 0.016;
/** Past this a chain is at full speed, and a glide would add much to the dearest frames. */
const LAST_GLIDING_WAVE = 15;

interface TableProps {
  readonly table: Table;
}

interface ScoreboardProps extends TableProps {
  /** Something more beside each cat. */
  readonly signOf?: (seat: Seat) => JSX.Element;
}

/** The cats in two teams, with the turn counter between them. Scores follow a chain live. */
export function Scoreboard({ table, signOf }: ScoreboardProps): JSX.Element {
  const match = useSelected(table.controller.view, (view) => view.settled);
  const { players, faceToFace } = match.record;
  // People who face each other keep their ends of the table, whoever starts.
  const seats = faceToFace ? seatsBySittingOrder(match.record) : [...players.keys()];
  const half = Math.ceil(seats.length / 2);
  const team = (side: string, members: Seat[]): JSX.Element => (
    <ul class={`team ${side}`} data-size={half}>
      {members.map((seat) => (
        <SeatBadge
          key={seat}
          table={table}
          match={match}
          seat={seat}
          sign={signOf?.(seat)}
          far={faceToFace && side === 'second'}
        />
      ))}
    </ul>
  );
  return (
    <>
      {team('first', seats.slice(0, half))}
      <TurnCounter match={match} />
      {team('second', seats.slice(half))}
      <ShareBar table={table} />
    </>
  );
}

function TurnCounter({ match }: { readonly match: Match }): JSX.Element {
  const { turn, total } = turnCountOf(match);
  return (
    <p class="turn-counter">
      <span>{t('game.turn')}</span>{' '}
      <b>
        {turn}
        {total !== null && <span> {t('game.ofTotal', { total })}</span>}
      </b>
    </p>
  );
}

interface SeatBadgeProps extends TableProps {
  readonly match: Match;
  readonly seat: Seat;
  readonly far: boolean;
  readonly sign: JSX.Element | undefined;
}

function SeatBadge({ table, match, seat, far, sign }: SeatBadgeProps): JSX.Element {
  const { players } = match.record;
  const cells = countCells(match.position, players.length)[seat];
  const { status } = match.position;
  const out = isOut(match, seat);
  const active = status.kind !== 'draw' && status.seat === seat;
  const faded = out && players.length > 2;
  const score = useLiveText(table.playback, ({ counts }) =>
    faded ? t('game.out') : String(counts[seat]),
  );
  return (
    <li
      class="seat"
      style={tintOf(players[seat].cat)}
      aria-current={seatToMove(match.position) === seat}
      data-out={faded || undefined}
      data-live
    >
      <LiveCat
        cat={players[seat].cat}
        mood={restingMood(match, seat)}
        upsideDown={far}
        presence={faded ? -1 : Number(active)}
      />
      <span class="seat-name">{nameOf(players[seat])}</span> <b class="seat-score" ref={score} />
      {!faded && <span class="unseen"> {t('game.cells', { count: cells })}</span>}
      {sign}
    </li>
  );
}

function ShareBar({ table }: TableProps): JSX.Element {
  const { players } = table.controller.match.get().record;
  const glides = useSelected(
    table.playback,
    (view) => !view.playing || view.chain <= LAST_GLIDING_WAVE,
  );
  const bar = useLive<HTMLDivElement, PlaybackView, readonly number[]>(
    table.playback,
    (view) => view.counts,
    divideBar,
  );
  return (
    <div class="share-bar" aria-hidden="true" ref={bar} data-glides={glides || undefined} data-live>
      {players.map(({ cat }, seat) => (
        <span key={seat} style={tintOf(cat)} />
      ))}
    </div>
  );
}

/** By transforms, which glide without a layout in every frame of the chain. */
function divideBar(bar: HTMLElement, cells: readonly number[]): void {
  const spans = bar.querySelectorAll('span');
  const counts = cells.some(Boolean) ? cells : cells.map(() => 1);
  const total = counts.reduce((sum, count) => sum + count);
  const room = 1 - SHARE_GAP * (counts.filter(Boolean).length - 1);
  let before = 0;
  spans.forEach((span, seat) => {
    const share = (room * counts[seat]) / total;
    span.style.transform = `translate(${Math.min(before, 1) * 100}%) scaleX(${share})`;
    if (share > 0) before += share + SHARE_GAP;
  });
}
