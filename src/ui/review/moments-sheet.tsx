import type { JSX } from 'preact';
import { playLine } from '../../learn/line';
import type { Claim } from '../../learn/review/claim';
import { biggestSwings, type KnockOut, knockOutsIn } from '../../learn/review/moments';
import type { Report } from '../../learn/review/report';
import { sentenceFor } from '../../learn/review/sentences';
import { t } from '../../locales/words';
import type { Player } from '../../match/player';
import { shortNameOf } from '../names';
import { Button } from '../parts/button';
import { tintOf } from '../parts/picture';
import { Sheet } from '../parts/sheet';
import { Accuracies } from './accuracies';
import { factsOf } from './move-facts';

interface MomentsSheetProps {
  readonly report: Report;
  readonly players: readonly Player[];
  /** Goes to a move, and plays the claim's line if there is one. */
  readonly onPick: (turn: number, claim?: Claim) => void;
  readonly onClose: () => void;
}

/** The story of a game for three or more. */
export function MomentsSheet({ report, players, onPick, onClose }: MomentsSheetProps): JSX.Element {
  const played = playLine(report.positions[0], report.moves);
  const [swings, knockOuts] = [biggestSwings(played), knockOutsIn(report, played)];
  const names = players.map(shortNameOf);

  function adviceFor({ seat, chance }: KnockOut): string {
    if (!chance) return t('moments.noChance', { name: names[seat] });
    const sentence = sentenceFor(report.positions[chance.turn], chance.claim, names);
    return t('moments.chance', { move: chance.turn + 1, sentence });
  }

  return (
    <Sheet title={t('moments.title')} onClose={onClose}>
      <div class="moments">
        <div class="accuracies">
          <Accuracies report={report} players={players} />
        </div>
        <h3 class="label">{t('moments.swings')}</h3>
        {swings.length === 0 && <p>{t('moments.noSwings')}</p>}
        {swings.map((move) => (
          <Button
            kind="tinted"
            style={tintOf(players[move.seat].cat)}
            onClick={() => onPick(move.before.played)}
          >
            {t('moments.swing', factsOf(move, players))}
          </Button>
        ))}
        {knockOuts.length > 0 && <h3 class="label">{t('moments.knockOuts')}</h3>}
        {knockOuts.map((knockOut) => {
          const { seat, move, chance } = knockOut;
          return (
            <Button
              kind="tinted"
              style={tintOf(players[seat].cat)}
              detail={adviceFor(knockOut)}
              onClick={() => onPick(chance?.turn ?? move.before.played, chance?.claim)}
            >
              {t('moments.knockOut', { ...factsOf(move, players), name: names[seat] })}
            </Button>
          );
        })}
      </div>
    </Sheet>
  );
}
