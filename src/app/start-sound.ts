import { createSpeaker, type Speaker } from '../audio/speaker';
import type { Watchable } from '../core/store';
import type { Settings } from '../profile/settings';

export function startSound(settings: Watchable<Settings>): Speaker {
  const speaker = createSpeaker();
  function setVolumes({ muted, musicVolume, effectsVolume }: Settings): void {
    speaker.setVolumes({ music: muted ? 0 : musicVolume, effects: muted ? 0 : effectsVolume });
  }
  setVolumes(settings.get());
  settings.subscribe(setVolumes);

  // Browsers let sound start only inside these; a touch's pointerdown does not count.
  for (const gesture of ['pointerup', 'click', 'keydown']) {
    addEventListener(gesture, () => speaker.unlock(), { capture: true });
  }
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('.button')) speaker.play({ name: 'tap' });
  });
  document.addEventListener('visibilitychange', () => speaker.setHidden(document.hidden));
  return speaker;
}
