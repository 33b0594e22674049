import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { t } from '../../locales/words';
import type { Table } from '../../table/table';
import type { Level } from '../../core/levels';
import { patch } from '../../core/store';
import { newRecord } from '../../match/game-record';
import type { Match } from '../../match/match';
import { computer, type Player } from '../../match/player';
import { BADGES, levelAfter, levelBeaten, withBadges } from '../../profile/badges';
import { useStore } from '../hooks';
import { nameOf } from '../names';
import { Badge } from '../parts/badge';
import { Button } from '../parts/button';
import { tintOf } from '../parts/picture';
import { useServices } from '../services';
import { routeToRecord } from '../start-game';

/** A badge is earned with the winning move itself, so leaving in mid-chain cannot lose it. */
export function useBadges(table: Table): void {
  const badges = useServices().storeOf(BADGES);
  useLayoutEffect(
    () =>
      table.controller.match.subscribe((match) => {
        const level = levelBeaten(match);
        if (level) badges.set(withBadges(badges.get(), [level]));
      }),
    [table],
  );
}

/** On the result of a win against the computer: its badge, and the next cat to try. */
export function NextLevel({ match }: { readonly match: Match }): JSX.Element | null {
  const services = useServices();
  const { beaten } = useStore(services.storeOf(BADGES));
  const level = levelBeaten(match);
  if (!level || !beaten.includes(level)) return null;
  const next = levelAfter(level);

  const yourCat = match.record.players.find((player) => !player.level)?.cat;
  const rivalAt = (rivalLevel: Level): Player => computer(rivalLevel, yourCat);

  function challenge(rivalLevel: Level): void {
    const players = match.record.players.map((player) =>
      player.level ? rivalAt(rivalLevel) : { ...player, wins: 0 },
    );
    patch(services.settings, { level: rivalLevel });
    const record = newRecord({ ...match.record, players }, services.newStamp());
    services.router.replace(routeToRecord(services, record));
  }

  return (
    <>
      <p class="earned">
        <Badge /> {t('rivals.earned', { level: t(`level.${level}`) })}
      </p>
      {next && (
        <Button kind="tinted" style={tintOf(rivalAt(next).cat)} onClick={() => challenge(next)}>
          {t('rivals.next', { cat: nameOf(rivalAt(next)), level: t(`level.${next}`) })}
        </Button>
      )}
    </>
  );
}
