import { expect, test } from 'vitest';
import { createRouter } from '../../src/platform/router';
import { receiveShare } from '../../src/platform/share-target';
import { fakeBrowser } from './fake-browser';

function enter(address, ...routes) {
  const browser = fakeBrowser(address);
  const router = createRouter();
  for (const route of routes) router.go(route);
  return { browser, router };
}

test.each([
  ['', '#/'],
  ['#', '#/'],
  ['#/daily', '#/daily'],
])('entering at %j shows %s', (address, route) => {
  const { browser, router } = enter(address);
  expect([router.route.get(), browser.hashes()]).toEqual([route, [route]]);
});

test('each new screen is one entry, which Back and Forward follow', () => {
  const { browser, router } = enter('', '#/modes', '#/modes', '#/custom');
  expect(browser.hashes()).toEqual(['#/', '#/modes', '#/custom']);
  browser.travel(-1);
  expect(router.route.get()).toBe('#/modes');
  browser.travel(1);
  expect(router.route.get()).toBe('#/custom');
});

test('going to a screen that lies behind goes back to it', () => {
  const { browser, router } = enter('', '#/modes', '#/custom', '#/play/1', '#/modes');
  browser.settle();
  expect([router.route.get(), browser.hashes()]).toEqual(['#/modes', ['#/', '#/modes']]);
});

test('a second request is ignored while the browser is going back', () => {
  const { browser, router } = enter('', '#/modes', '#/', '#/cafe');
  browser.settle();
  expect(browser.hashes()).toEqual(['#/']);
  router.go('#/cafe');
  expect(browser.hashes()).toEqual(['#/', '#/cafe']);
});

test('home is the root even where the app was entered by a link', () => {
  const { browser, router } = enter('#/play/1', '#/settings', '#/');
  browser.settle();
  expect([router.route.get(), browser.hashes()]).toEqual(['#/', ['#/']]);
});

test('replace leaves no entry behind', () => {
  const { browser, router } = enter('', '#/open');
  router.replace('#/play/1');
  expect([router.route.get(), browser.hashes()]).toEqual(['#/play/1', ['#/', '#/play/1']]);
});

test('back returns to the screen before, also after a reload', () => {
  const { browser } = enter('', '#/history', '#/review/1');
  browser.reload();
  const router = createRouter();
  router.back('#/');
  browser.settle();
  expect(router.route.get()).toBe('#/history');
});

test('back takes the fallback where nothing lies behind', () => {
  const { router } = enter('#/puzzle/3');
  router.back('#/puzzles');
  expect(router.route.get()).toBe('#/puzzles');
});

test('an address from outside joins the trail', () => {
  const { browser, router } = enter('', '#/modes');
  browser.visit('#/daily');
  expect(router.route.get()).toBe('#/daily');
  router.back('#/');
  browser.settle();
  expect(router.route.get()).toBe('#/modes');
});

test('a tab that has lost its history still finds its way home', () => {
  const { browser, router } = enter('', '#/modes', '#/custom');
  browser.forgetThePast();
  router.go('#/');
  expect([router.route.get(), browser.hashes()]).toEqual(['#/', ['#/']]);
});

test.each([
  ['?text=a1+b1&url=u&title=t', '#/shared/t%0Au%0Aa1%20b1'],
  ['?title=&text=%23%26&url=%23%26', '#/shared/%23%26'],
  ['?text=', '#/shared/'],
  ['?utm_source=chat', '?utm_source=chat'],
  ['?url=x#/daily', '?url=x#/daily'],
])('a share at %s leaves the address at %s', (address, after) => {
  const browser = fakeBrowser(address);
  receiveShare('#/shared/');
  expect(browser.address()).toBe(`https://cats.example/app/${after}`);
});
