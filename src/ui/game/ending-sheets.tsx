import type { JSX } from 'preact';
import { t } from '../../locales/words';
import { hasStandIn, withDrawOffer, withResignation } from '../../match/endings';
import type { Match } from '../../match/match';
import type { Seat } from '../../rules/position';
import { nameOf } from '../names';
import { Question } from '../parts/question';

interface EndingSheetProps {
  readonly match: Match;
  readonly onDecide: (match: Match) => void;
  readonly onClose: () => void;
}

export function ResignSheet(props: EndingSheetProps & { readonly seat: Seat }): JSX.Element {
  const { match, seat, onDecide, onClose } = props;
  const name = nameOf(match.record.players[seat]);
  return (
    <Question
      action={t('menu.resign')}
      refusal={t('menu.playOn')}
      text={t(hasStandIn(match) ? 'menu.standInQuestion' : 'menu.resignQuestion', { name })}
      onYes={() => onDecide(withResignation(match, seat))}
      onClose={onClose}
    />
  );
}

export function DrawSheet({ match, onDecide, onClose }: EndingSheetProps): JSX.Element {
  const isOffer = match.record.ownSeat !== null && match.record.drawOffers.length === 0;
  return (
    <Question
      action={drawLabel(match)}
      refusal={t('menu.playOn')}
      text={t(isOffer ? 'menu.offerQuestion' : 'menu.agreeQuestion')}
      onYes={() => onDecide(withDrawOffer(match))}
      onClose={onClose}
    />
  );
}

export function drawLabel({ record: { ownSeat, drawOffers } }: Match): string {
  if (ownSeat === null) return t('menu.agreeDraw');
  return t(drawOffers.some((seat) => seat !== ownSeat) ? 'menu.acceptDraw' : 'menu.offerDraw');
}
