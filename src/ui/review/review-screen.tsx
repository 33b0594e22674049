import type { JSX } from 'preact';
import { mayReview } from '../../match/endings';
import { StoredMatch } from '../game/stored-match';
import { Viewer } from '../history/viewer';
import type { ScreenProps } from '../screen';
import { Review } from './review';

export function ReviewScreen({ route }: ScreenProps): JSX.Element {
  return (
    <StoredMatch route={route}>
      {(match) => {
        const Shown = mayReview(match) ? Review : Viewer;
        return <Shown key={`${match.record.id} ${match.record.moves.join()}`} match={match} />;
      }}
    </StoredMatch>
  );
}
