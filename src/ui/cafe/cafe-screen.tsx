import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { RECORDS } from '../../cafe/place/tunes';
import { useTune } from '../parts/use-tune';
import { ROUTES } from '../routes';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import './cafe.css';
import './field.css';
import { GameList } from './place/game-list';
import { RoomView } from './place/room-view';
import { StreetView } from './place/street-view';
import { useGames } from './place/use-games';
import { useRecord } from './place/visit';

export function CafeScreen({ route }: ScreenProps): JSX.Element {
  const { router } = useServices();
  const games = useGames();
  const [record] = useRecord();
  const [byTheDoor, setByTheDoor] = useState(false);
  useTune(RECORDS[record]);
  useLayoutEffect(() => {
    if (route !== ROUTES.cafeInside) setByTheDoor(false);
  }, [route]);

  function enter(): void {
    setByTheDoor(true);
    router.go(ROUTES.cafeInside);
  }

  if (route === ROUTES.cafeList) return <GameList games={games} />;
  if (route !== ROUTES.cafeInside) return <StreetView onEnter={enter} />;
  return <RoomView games={games} byTheDoor={byTheDoor} />;
}
