import { BEFORE_CHAIN, QUICK } from '../games';
import { resign } from './scripted-rival';

const open = (route, text) => async (player) => {
  await player.open(route);
  await player.sees(text);
};
const press = (name, text) => async (player) => {
  await player.press(name);
  await player.sees(text);
};

/** A walk that reaches every screen and panel, each step from the one before. */
export const SCREENS = {
  intro: open('', 'New here?'),
  modes: open('#/modes', 'Choose a game'),
  yourself: press('You are', 'Your name and cat'),
  'link set-up': async (player) => {
    await player.press('Done');
    await press('Play by link', 'Allow hints')(player);
  },
  'how to play': open('#/how-to-play', 'Drop a grain.'),
  install: open('#/install', 'Tap Share.'),
  tutorial: open('#/tutorial', 'You are Mochi'),
  custom: open('#/custom', 'Custom game'),
  dials: async (player) => {
    await player.press('Cat’s Head', 'Adjust');
    await press('Fewer rows', 'Put it back')(player);
  },
  'starting grains': async (player) => {
    await player.press('Gallery', 'Classic');
    await player.touch(player.page.getByRole('switch', { name: 'Random start' }));
    await player.touch(player.page.getByRole('radio', { name: 'Mochi' }));
    await player.sees('Size of the head start');
  },
  'cat picker': press('Cat of player 1', 'Comet'),
  game: open(BEFORE_CHAIN, 'Mochi’s turn'),
  menu: press('Menu', 'Game menu'),
  more: press('More', 'A link to this game'),
  keys: async (player) => {
    await player.press('Close');
    await player.page.keyboard.press('?');
    await player.sees('Move around the board');
  },
  'game by link': open(`#/g/${QUICK}/c3?id=k7&reply=1`, 'You are Biscuit'),
  rules: press('Rules', 'Fill a cell.'),
  'eight cats': open('#/g/6x9-p8-t0-edge-keep/a1b1c3d4e5f6a9f9a1', 'Pudding’s turn'),
  result: open(`#/g/${QUICK}/a1b1a1`, 'Play again'),
  replay: async (player) => {
    await open('#/g/5x5-p3-t9-edge-spill/a1b1e5?hints=0', 'Mochi’s turn')(player);
    await player.press('Menu');
    await press('Replay', 'Move 3 of 3')(player);
  },
  'review of a crowd': async (player) => {
    await open('#/g/4x4-p3-t4-edge-keep/a1b1d4a1', 'Play again')(player);
    await press('Review', 'Key moments')(player);
  },
  'key moments': press('Key moments', 'Knocked out'),
  review: async (player) => {
    await open(`#/g/${QUICK}/a1b1a1`, 'Play again')(player);
    await press('Review', 'accuracy')(player);
    await player.press('Next slip');
    await press('Heat map', 'a blunder')(player);
  },
  'more of a review': press('More', 'Share position'),
  'play from here': press('Play from here', 'You play'),
  line: async (player) => {
    await player.press('Close');
    await press('Show me', 'Move 3: Mochi plays')(player);
  },
  drill: async (player) => {
    await player.press('Back', 'Last move', 'Practise');
    await press('Biscuit', 'find a better move')(player);
  },
  journey: open('#/journey', 'Custard Cloud'),
  'journey lesson': press('Lesson with Pudding', 'Corners are the best beds'),
  'level card': open('#/journey/biscuit-tin', 'eight corners'),
  level: press('Play', 'Mochi’s turn'),
  'level lost': async (player) => {
    await resign(player);
    await player.sees('Try the corners first');
  },
  'intro with today': open('', 'Daily puzzle'),
  today: press('Today', 'Today'),
  rival: async (player) => {
    await player.open('#/modes');
    await player.touch(player.page.getByRole('radio', { name: 'Rival' }));
    await player.sees('no rating yet');
  },
  people: open('#/history/people', 'Give two players their names'),
  'star map': open('#/puzzles', 'The Sphinx'),
  pack: open('#/puzzles/16', 'Star map'),
  puzzle: open('#/puzzle/100', 'You are Mochi'),
  ideas: open('#/puzzles/ideas', 'Double threat'),
  'earlier daily': open('#/daily/2024-09-30', 'too late for the streak'),
  calendar: press('Calendar', 'September 2024'),
  explorer: async (player) => {
    await open('#/rush/401', 'You are Mochi')(player);
    await press('Explore', 'wins in 2')(player);
  },
  'rush card': open('#/rush', 'three lives'),
  rush: press('Start', '0 solved'),
  street: open('#/cafe', 'Café'),
  café: open('#/cafe?inside', 'Café'),
  'café list': open('#/cafe?list', 'Whack-a-Mole'),
  'game card': open('#/cafe/dodge-the-droppings', 'Top ten'),
  paused: async (player) => {
    await player.press('Start');
    await press('Pause', 'Resume')(player);
  },
  'duel card': open('#/cafe/night-maze', 'Longest streaks'),
  'card with settings': open('#/cafe/chase-me', 'Steer by tilting'),
  history: open('#/history', 'Turn 10'),
  statistics: open('#/history/statistics', 'Best streak'),
  paste: open('#/open', 'Paste a link'),
  settings: open('#/settings', 'Chain speed'),
  diagnostics: open('#/settings/diagnostics', 'Last errors'),
  'bad link': open('#/g/nonsense', 'does not work'),
};
