import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { readInvitation, spaced } from '../../live/codes';
import { dayText } from '../../locales/dates';
import { t } from '../../locales/words';
import { isSeated, LIVE_SEATS } from '../../profile/live-seats';
import { useStore } from '../hooks';
import { Button } from '../parts/button';
import '../parts/choice.css';
import '../parts/form.css';
import { CatPicture } from '../parts/picture';
import { UnreadValue } from '../parts/unread-value';
import type { ScreenProps } from '../screen';
import { useServices } from '../services';
import { roomRoute } from './live-routes';
import { NewRoom } from './new-room';

const MOST_LISTED = 6;
const FRIENDS = [
  ['pudding', 'shocked'],
  ['mochi', 'joy'],
  ['biscuit', 'smug'],
  ['pickle', 'thinking'],
] as const;

export function LiveHome({ route }: ScreenProps): JSX.Element {
  return (
    <div class="page wide live-home">
      <h1>{t('live.title')}</h1>
      <div class="columns">
        <div class="form">
          <Welcome />
          <CodeBox />
          <YourRooms />
        </div>
        <NewRoom askedRules={new URLSearchParams(route.split('?').at(1)).get('rules')} />
      </div>
    </div>
  );
}

function Welcome(): JSX.Element {
  return (
    <div class="live-welcome">
      {FRIENDS.map(([cat, mood]) => (
        <CatPicture cat={cat} mood={mood} />
      ))}
      <p class="aside">{t('live.pitch')}</p>
    </div>
  );
}

function CodeBox(): JSX.Element {
  const { router } = useServices();
  const [text, setText] = useState('');
  const [isWrong, setWrong] = useState(false);
  function enter(event: Event): void {
    event.preventDefault();
    const invitation = readInvitation(text);
    if (invitation) router.go(roomRoute(invitation));
    else setWrong(true);
  }
  return (
    <form class="card code-box" onSubmit={enter}>
      <label>
        <span class="label">{t('live.codeLabel')}</span>
        <input
          class="field"
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setWrong(false);
          }}
        />
      </label>
      <Button kind="tinted" type="submit">
        {t('live.enter')}
      </Button>
      {isWrong && (
        <p class="fault" role="alert">
          {t('live.notACode')}
        </p>
      )}
    </form>
  );
}

function YourRooms(): JSX.Element {
  const { router, storeOf } = useServices();
  const seats = useStore(storeOf(LIVE_SEATS)).seats.filter(isSeated).slice(0, MOST_LISTED);
  return (
    <>
      <UnreadValue value={LIVE_SEATS} />
      {seats.length > 0 && (
        <div class="button-grid" role="group" aria-label={t('live.yourRooms')}>
          {seats.map(({ code, visitedAt }) => (
            <Button
              key={code}
              detail={dayText(visitedAt)}
              onClick={() => router.go(roomRoute({ code }))}
            >
              {spaced({ code })}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
