import type { JSX } from 'preact';
import type { Report } from '../../learn/review/report';
import { t } from '../../locales/words';
import type { Player } from '../../match/player';
import { nameOf } from '../names';
import { tintOf } from '../parts/picture';

interface AccuraciesProps {
  readonly report: Report;
  readonly players: readonly Player[];
}

export function Accuracies({ report, players }: AccuraciesProps): JSX.Element {
  return (
    <>
      {players.map((player, seat) => (
        <p class="accuracy" style={tintOf(player.cat)}>
          <span>{nameOf(player)}</span> <b>{accuracyText(report.accuracy[seat])}</b>{' '}
          <small>{t('review.accuracy')}</small>
        </p>
      ))}
    </>
  );
}

function accuracyText(percent: number | null): string {
  return percent === null ? '–' : t('review.percent', { share: percent / 100 });
}
