import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { mayReview } from '../../match/endings';
import { type Match, withRecord } from '../../match/match';
import { isOver } from '../../rules/position';
import { StoredMatch } from '../game/stored-match';
import { Viewer } from '../history/viewer';
import { partsOf } from '../route-parts';
import { WHY_PART } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import { Review } from './review';

export function ReviewScreen({ route }: ScreenProps): JSX.Element {
  return (
    <StoredMatch route={route}>
      {(match) => {
        const key = `${match.record.id} ${match.record.moves.join()}`;
        if (!mayReview(match)) return <Viewer key={key} match={match} />;
        return <HintingReview key={key} match={match} asksWhy={partsOf(route)[1] === WHY_PART} />;
      }}
    </StoredMatch>
  );
}

/** The review of a game that is still being played against the computer is a hint. */
function HintingReview(props: { readonly match: Match; readonly asksWhy: boolean }): JSX.Element {
  const { library } = useServices();
  useLayoutEffect(() => {
    const { record, position } = props.match;
    const isHint = !isOver(position) && record.players.some(({ level }) => level);
    if (isHint && !record.usedHint) void library.save(withRecord(props.match, { usedHint: true }));
  }, []);
  return <Review {...props} />;
}
