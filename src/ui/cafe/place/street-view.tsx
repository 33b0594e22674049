import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { STREET_LAYOUTS, STREET_SPOTS } from '../../../cafe/place/spots';
import { DOOR_SECONDS, Street } from '../../../cafe/place/street';
import { t } from '../../../locales/words';
import { useDelayed } from '../../hooks';
import { measureOf } from '../../parts/measure';
import { useScene } from '../use-scene';
import { PlaceFrame } from './place-frame';
import { Spot } from './spot';
import { useLayout } from './use-layout';

export function StreetView({ onEnter }: { readonly onEnter: () => void }): JSX.Element {
  const field = useRef<HTMLDivElement>(null);
  const layout = useLayout(STREET_LAYOUTS);
  const street = useMemo(() => new Street(measureOf(field), layout), []);
  street.layout = layout;
  const [news, setNews] = useState('');
  const [opening, setOpening] = useState(false);
  const open = useDelayed(opening, DOOR_SECONDS * 1000);
  useScene(street);
  useEffect(() => {
    if (open) onEnter();
  }, [open]);

  function openDoor(): void {
    street.openDoor();
    setOpening(true);
  }
  function pet(): void {
    street.pet('comet');
    setNews(t('cafe.purrs', { cat: t('cat.comet') }));
  }

  return (
    <PlaceFrame field={field} layout={layout} news={news} onStale={() => setNews('')}>
      <Spot place={street} area={STREET_SPOTS.door} kind="door" onUse={openDoor}>
        {t('cafe.door')}
      </Spot>
      <Spot place={street} area={STREET_SPOTS.comet} kind="quiet" onUse={pet}>
        {t('cafe.pet', { cat: t('cat.comet') })}
      </Spot>
    </PlaceFrame>
  );
}
