import type { JSX } from 'preact';
import { t } from '../../locales/words';
import type { Match } from '../../match/match';
import { seriesScore } from '../../match/series';
import { countCells } from '../../rules/position';
import { restingMood } from '../../table/moods';
import { nameOf } from '../names';
import { CatPicture, tintOf } from '../parts/picture';

/** Every seat of a crowd's finished game: by cells, then by who lasted longest. */
export function Standings({ match }: { readonly match: Match }): JSX.Element {
  const { players } = match.record;
  const cells = countCells(match.position, players.length);
  const { wins, draws } = seriesScore(match);
  const lasted = (seat: number): number => match.movers.lastIndexOf(seat);
  const seats = [...players.keys()].sort((a, b) => cells[b] - cells[a] || lasted(b) - lasted(a));
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">{t('result.player')}</th>
          <th scope="col">{t('result.cells')}</th>
          <th scope="col">{t('result.series')}</th>
        </tr>
      </thead>
      <tbody>
        {seats.map((seat) => (
          <tr key={seat} style={tintOf(players[seat].cat)}>
            <th scope="row">
              <CatPicture cat={players[seat].cat} mood={restingMood(match, seat)} />
              {nameOf(players[seat])}
            </th>
            <td>{cells[seat] || t('game.out')}</td>
            <td>{wins[seat]}</td>
          </tr>
        ))}
      </tbody>
      {draws > 0 && <caption>{t('result.drawn', { draws })}</caption>}
    </table>
  );
}
