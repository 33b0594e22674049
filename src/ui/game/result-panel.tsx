import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CAT_COLORS, GOLD } from '../../art/palette';
import { celebrate } from '../../board/celebration';
import { t } from '../../locales/words';
import { restingMood } from '../../table/moods';
import { cssColor } from '../../core/color';
import type { Match } from '../../match/match';
import { seriesScore } from '../../match/series';
import { type Seat, winnersOf } from '../../rules/position';
import { nameOf } from '../names';
import { CatPicture, tintOf } from '../parts/picture';
import { useInterruption } from '../parts/use-interruption';
import { useServices } from '../services';
import './result.css';
import { headline, reason } from './outcome';
import { Standings } from './standings';

interface ResultPanelProps {
  readonly match: Match;
  /** The buttons. */
  readonly children: ComponentChildren;
}

export function ResultPanel({ match, children }: ResultPanelProps): JSX.Element {
  const { stage, wake } = useServices();
  const panel = useRef<HTMLDivElement>(null);
  const { players, occasion } = match.record;
  const isOneOfSeries = !occasion || occasion.kind === 'live';
  const winners = winnersOf(match.position.status);
  const others = [...players.keys()].filter((seat) => !winners.includes(seat));
  const colors = winners.map((seat) => CAT_COLORS[players[seat].cat]);

  useInterruption();
  useLayoutEffect(() => {
    celebrate(stage, colors);
    wake();
    // The panel takes the focus, not its button: an Enter meant for the board must start nothing.
    const before = document.activeElement;
    panel.current?.focus({ preventScroll: true });
    return () => {
      if (before instanceof HTMLElement) before.focus({ preventScroll: true });
      celebrate(stage, null);
      wake();
    };
  }, []);

  const cat = (seat: Seat): JSX.Element => (
    <CatPicture key={seat} cat={players[seat].cat} mood={restingMood(match, seat)} />
  );
  return (
    <div class="result-backdrop">
      <div
        ref={panel}
        class="result"
        role="dialog"
        tabIndex={-1}
        aria-labelledby="result-title"
        aria-describedby="result-reason"
        style={{ '--tint': cssColor(colors.length === 1 ? colors[0] : GOLD) }}
      >
        <div class="result-story">
          <div class="result-cats">
            <span class="result-winners">{winners.map(cat)}</span>
            {others.length === 1 && <span class="result-others">{others.map(cat)}</span>}
          </div>
          <h2 id="result-title">{headline(match)}</h2>
          <p id="result-reason">{reason(match)}</p>
          {match.longestChain > 1 && (
            <p class="aside">{t('result.longestChain', { waves: match.longestChain })}</p>
          )}
          {isOneOfSeries && players.length > 2 && <Standings match={match} />}
        </div>
        <div class="result-actions">
          {isOneOfSeries && players.length === 2 && <Series match={match} />}
          {children}
        </div>
      </div>
    </div>
  );
}

function Series({ match }: { readonly match: Match }): JSX.Element {
  const { wins, draws } = seriesScore(match);
  return (
    <p class="series">
      <span>{t('result.series')}</span>{' '}
      {match.record.players.map((player, seat) => (
        <span key={seat} class="series-player" style={tintOf(player.cat)}>
          {nameOf(player)} <b>{wins[seat]}</b>{' '}
        </span>
      ))}
      {draws > 0 && <span>{t('result.drawn', { draws })}</span>}
    </p>
  );
}
