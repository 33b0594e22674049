import { expect, test } from 'vitest';
import { QualityGovernor } from '../../src/render/governor';
import { QUALITIES } from '../../src/render/quality';

const nameOf = (quality) => Object.keys(QUALITIES).find((name) => QUALITIES[name] === quality);

/** The steps that a device goes through; `frameSeconds` is its speed at each. */
function stepsOn(frameSeconds, duration = 55, governor = new QualityGovernor()) {
  const steps = [nameOf(governor.quality)];
  for (let time = 0, frame = 0; time < duration; frame++) {
    const seconds = frameSeconds(steps.at(-1), frame, time);
    governor.observe(seconds);
    time += seconds;
    if (nameOf(governor.quality) !== steps.at(-1)) steps.push(nameOf(governor.quality));
  }
  return steps;
}

const rates = (byStep) => (step) => 1 / byStep[step];
/** At 60 Hz for the first five seconds. */
const later = (frameSeconds) => (step, frame, time) => (time < 5 ? 1 / 60 : frameSeconds(step));
const missesHigh = rates({ high: 22, medium: 60 });

test.each([
  ['a fast phone', () => 1 / 60, ['high']],
  ['a phone saving power at 30 Hz', () => 1 / 30, ['high']],
  [
    'a phone at 30 Hz with one late frame',
    (_, frame) => ({ 40: 0.05, 41: 1 / 60 })[frame] ?? 1 / 30,
    ['high'],
  ],
  ['a phone that starts to save power', later(() => 1 / 30), ['high', 'medium', 'low', 'high']],
  ['a phone with the odd stall', (_, frame) => (frame % 50 ? 1 / 60 : 0.5), ['high']],
  ['a phone that only just misses high', missesHigh, ['high', 'medium']],
  [
    'a 60 Hz phone that manages 35',
    (step, frame) => (step === 'high' && frame % 4 ? 1 / 30 : 1 / 60),
    ['high', 'medium'],
  ],
  [
    'a phone that gains only at the second step',
    later(rates({ high: 30, medium: 30, low: 60 })),
    ['high', 'medium', 'low'],
  ],
  [
    'a slow phone that is saving power too',
    rates({ high: 12, medium: 20, low: 30 }),
    ['high', 'medium', 'low'],
  ],
  ['a weak phone', rates({ high: 5, medium: 9, low: 14 }), ['high', 'medium', 'low']],
  [
    'a phone that gets no further than 38',
    later(rates({ high: 9, medium: 20, low: 38 })),
    ['high', 'medium', 'low'],
  ],
  ['a phone that cannot be played when sharp', () => 1 / 6, ['high', 'medium', 'low', 'lowest']],
])('%s settles without flickering', (_, frameSeconds, steps) => {
  expect(stepsOn(frameSeconds)).toEqual(steps);
});

test('an hour in Low Power Mode changes nothing more', () => {
  const savingPower = later(() => 1 / 30);
  expect(stepsOn(savingPower, 3600)).toEqual(['high', 'medium', 'low', 'high']);
});

test.each([60, 30])('after a bad spell, a phone at %i Hz climbs back to the top', (rate) => {
  const steps = stepsOn((step, frame, time) => (time < 10 ? 1 / 6 : 1 / rate), 120);
  expect(steps).toEqual(['high', 'medium', 'low', 'lowest', 'low', 'medium', 'high']);
});

test('a phone that is slow at every step never tries a higher one', () => {
  expect(stepsOn(() => 1 / 15, 3600)).toEqual(['high', 'medium', 'low']);
  const crawling = rates({ high: 2, medium: 4, low: 8, lowest: 20 });
  expect(stepsOn(crawling, 3600)).toEqual(['high', 'medium', 'low', 'lowest']);
});

test.each([
  ['cannot hold high', missesHigh],
  ['is slow in chains at every step', (step, frame, time) => (time % 10 < 6 ? 1 / 60 : 1 / 33)],
  [
    'is slow in chains at high',
    (step, frame, time) => (step === 'high' && time % 10 > 6 ? 1 / 20 : 1 / 60),
  ],
])('a phone that %s is tried ever more seldom', (_, frameSeconds) => {
  const governor = new QualityGovernor();
  const changesInAnHour = () => stepsOn(frameSeconds, 3600, governor).length - 1;
  expect(changesInAnHour()).toBeLessThan(20);
  expect(changesInAnHour()).toBeLessThan(6);
});

test('coming back to the app tries a step up at once, and only once', () => {
  const governor = new QualityGovernor();
  stepsOn(missesHigh, 5, governor);
  governor.reconsider();
  expect(stepsOn(missesHigh, 55, governor)).toEqual(['medium', 'high', 'medium']);
  governor.reconsider();
  expect(stepsOn(() => 1 / 60, 2, governor)).toEqual(['medium', 'high']);
});
