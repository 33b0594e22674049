import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { goalMeasureIn, isEasedGame, starsIn } from '../../learn/journey/attempt';
import { isCeiling, meets } from '../../learn/journey/goals';
import type { JourneyLevel } from '../../learn/journey/levels';
import { levelNamed, regionOf } from '../../learn/journey/path';
import { language, t } from '../../locales/words';
import { sharedId } from '../../match/game-record';
import type { Match } from '../../match/match';
import { isOver } from '../../rules/position';
import { type BannerProps, type Hosting, useKeeping } from '../game/hosting';
import { Banner } from '../game/seat-banner';
import { useSelected } from '../hooks';
import { LevelResult } from './level-result';
import { goalText } from './star-list';
import { newAttempt } from './start-level';
import { levelTitle, useJourney } from './use-journey';
import { useRegion } from './use-region';

/** Undefined for a level that this release does not have, which is then a plain game. */
export function hostingOfLevel(id: string): Hosting | undefined {
  const level = levelNamed(id);
  return (
    level && {
      Banner: (props) => <LevelBanner level={level} {...props} />,
      Result: (props) => <LevelResult level={level} {...props} />,
      restart: (services, { record }) => newAttempt(services, level, isEasedGame(record)),
    }
  );
}

function LevelBanner(props: BannerProps & { readonly level: JourneyLevel }): JSX.Element {
  const { level, table, onRules } = props;
  const { add } = useJourney();
  const shown = useSelected(table.controller.view, (view) => view.settled);
  useRegion(regionOf(level).host);
  useKeeping(table, (match) => {
    if (!isOver(match.position)) return;
    const stars = starsIn(level, match);
    add(
      stars.length > 0
        ? { stars: { [level.id]: stars } }
        : { losses: { [level.id]: [sharedId(match.record)] } },
    );
  });
  return (
    <Banner cat={shown.record.players[level.seat].cat} onRules={onRules}>
      <b>{levelTitle(level)}</b>{' '}
      <small>{useMemo(() => goalState(level, shown), [shown, language.get()])}</small>
    </Banner>
  );
}

function goalState(level: JourneyLevel, match: Match): string {
  if (isEasedGame(match.record)) return t('journey.eased');
  const [kind] = level.goal;
  const goal = goalText(level);
  const isMet = meets(level.goal, goalMeasureIn(level, match));
  if (isCeiling(kind) && !isMet) return t('journey.goalMissed', { goal });
  // A lead, like a ceiling, is settled only by the end of the game.
  const isSure = isMet && !isCeiling(kind) && kind !== 'margin';
  return t(isSure ? 'journey.goalMet' : 'journey.goalOpen', { goal });
}
