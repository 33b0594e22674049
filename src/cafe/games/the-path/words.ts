import { message } from '../../../core/message';

/** The card's and the dungeon's words. The afterlife's are apart, so that the card stays light. */
export const WORDS = {
  title: message('thePath.title'),
  instructions: [
    message('thePath.instructions.1'),
    message('thePath.instructions.2'),
    message('thePath.instructions.3'),
  ],
  touch: message('thePath.touch'),
  keys: message('thePath.keys'),
  buttons: {
    sword: message('thePath.buttons.sword'),
    hush: message('thePath.buttons.hush'),
    listen: message('thePath.buttons.listen'),
  },
  gauges: {
    hearts: message('thePath.gauges.hearts'),
    gold: message('thePath.gauges.gold'),
    level: message('thePath.gauges.level'),
    room: message('thePath.gauges.room'),
  },
  key: message('thePath.key'),
  locked: message('thePath.locked'),
  treasure: message('thePath.treasure'),
  cries: {
    mouse: message('thePath.cries.mouse'),
    serpent: message('thePath.cries.serpent'),
    ogre: message('thePath.cries.ogre'),
  },
  cheers: [
    message('thePath.cheers.1'),
    message('thePath.cheers.2'),
    message('thePath.cheers.3'),
    message('thePath.cheers.4'),
    message('thePath.cheers.5'),
    message('thePath.cheers.6'),
    message('thePath.cheers.7'),
    message('thePath.cheers.8'),
  ],
  endings: { door: message('thePath.endings.door'), mercy: message('thePath.endings.mercy') },
} as const;
