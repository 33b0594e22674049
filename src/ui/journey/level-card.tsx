import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { croppedGeometryOf } from '../../board/geometry';
import { playersOf } from '../../learn/journey/attempt';
import { rulesOf, speakerOf } from '../../learn/journey/level';
import type { JourneyLevel } from '../../learn/journey/levels';
import { isBoss, isOpen, nextLevel, regionOf } from '../../learn/journey/path';
import { t } from '../../locales/words';
import type { Player } from '../../match/player';
import { yourPlayer } from '../../profile/settings';
import { NOBODY, type Position, startPosition } from '../../rules/position';
import { lastMover } from '../../rules/turn-order';
import type { Library } from '../../storage/library';
import { dotted } from '../joined';
import { shortNameOf } from '../names';
import { BoardPicture } from '../parts/board-picture';
import { Button } from '../parts/button';
import { Coach } from '../parts/coach';
import { tintOf } from '../parts/picture';
import { StorageTrouble } from '../parts/storage-trouble';
import { gameRoute, ROUTES } from '../routes';
import { useServices } from '../services';
import { useLibrary } from '../use-library';
import { StarList } from './star-list';
import { startLevel } from './start-level';
import { levelTitle, useJourney } from './use-journey';
import { useRegion } from './use-region';

/** Among these, the latest in progress, a game of the level is looked for. */
const RECENT_GAMES = 50;

export function LevelCard({ level }: { readonly level: JourneyLevel }): JSX.Element {
  const { settings } = useServices();
  const { starsOf, isWon } = useJourney();
  const { host } = regionOf(level);
  const start = useMemo(() => startPosition(rulesOf(level)), []);
  const players = playersOf(level, yourPlayer(settings.get()), false);
  useRegion(host);
  return (
    <div class="lesson level-card" style={tintOf(host)}>
      <div class="lesson-head">
        <h1>{levelTitle(level)}</h1>
        <p class="aside">
          {dotted([
            t(`region.${host}`),
            isBoss(level) && t('journey.boss'),
            t(`levelIdea.${level.idea}`),
          ])}
        </p>
      </div>
      <Coach cat={speakerOf(level)} mood={isWon(level) ? 'grumpy' : 'smug'}>
        {t(`stage.${level.id}.before`)}
      </Coach>
      <div class="level-board">
        <BoardPicture
          position={start}
          geometry={croppedGeometryOf(start.rules)}
          cats={players.map(({ cat }) => cat)}
          label={t('journey.board')}
        />
      </div>
      <div class="lesson-foot">
        <p class="aside">{termsOf(level, start, players)}</p>
        <StarList level={level} earned={starsOf(level)} />
        {isOpen(level, isWon) ? <Starts level={level} /> : <Locked />}
      </div>
    </div>
  );
}

function termsOf({ seat }: JourneyLevel, start: Position, players: readonly Player[]): string {
  const cat = t(`cat.${players[seat].cat}`);
  const last = lastMover(start);
  if (last === NOBODY) return t('journey.toTheEnd', { cat });
  const moves = start.rules.turns;
  if (last === seat) return t('journey.youAreLast', { cat, moves });
  return t('journey.rivalIsLast', { cat, moves, rival: shortNameOf(players[last]) });
}

async function gameInProgress(
  library: Library,
  { id: level }: JourneyLevel,
): Promise<string | null> {
  for (const id of (await library.ids('playing')).slice(0, RECENT_GAMES)) {
    const occasion = (await library.summary(id))?.occasion;
    if (occasion?.kind === 'journey' && occasion.level === level) return id;
  }
  return null;
}

function Starts({ level }: { readonly level: JourneyLevel }): JSX.Element {
  const services = useServices();
  const { router, library } = services;
  const { isWon, deservesHelp } = useJourney();
  const { value: waiting, fault } = useLibrary(() => gameInProgress(library, level), level);
  const start = (isEased: boolean): void => startLevel(services, level, isEased);
  const isStuck = !isWon(level) && deservesHelp(level);
  return (
    <>
      {fault && <StorageTrouble fault={fault} />}
      <Button
        kind="primary"
        disabled={waiting === undefined && !fault}
        onClick={() => (waiting ? router.replace(gameRoute(ROUTES.play, waiting)) : start(false))}
      >
        {t(waiting ? 'intro.continue' : 'common.play')}
      </Button>
      <div class="button-grid">
        <MapButton />
        {waiting && <Button onClick={() => start(false)}>{t('menu.newGame')}</Button>}
        {isStuck && <Button onClick={() => start(true)}>{t('journey.handicap')}</Button>}
      </div>
    </>
  );
}

function Locked(): JSX.Element {
  const { router } = useServices();
  const { isWon, wayTo } = useJourney();
  const next = nextLevel(isWon);
  return (
    <>
      {next && (
        <Button
          kind="tinted roomy"
          detail={t('journey.nextIs', { title: levelTitle(next) })}
          onClick={() => router.replace(wayTo(next))}
        >
          {t('journey.locked')}
        </Button>
      )}
      <MapButton />
    </>
  );
}

function MapButton(): JSX.Element {
  const { router } = useServices();
  return <Button onClick={() => router.go(ROUTES.journey)}>{t('journey.map')}</Button>;
}
