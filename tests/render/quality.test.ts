import { expect, test } from 'vitest';
import { QUALITIES, QualityGovernor } from '../../src/render/quality';

const nameOf = (quality) => Object.keys(QUALITIES).find((name) => QUALITIES[name] === quality);

/** The steps that a device goes through in a minute; `frameSeconds` is its speed at each. */
function stepsOn(frameSeconds) {
  const governor = new QualityGovernor();
  const steps = ['high'];
  for (let time = 0, frame = 0; time < 60; frame++) {
    const seconds = frameSeconds(steps.at(-1), frame);
    governor.observe(seconds);
    time += seconds;
    if (nameOf(governor.quality) !== steps.at(-1)) steps.push(nameOf(governor.quality));
  }
  return steps;
}

test.each([
  ['a fast phone', () => 1 / 60, ['high']],
  ['a phone saving power at 30 Hz', () => 1 / 30, ['high']],
  ['a phone with the odd stall', (_, frame) => (frame % 50 ? 1 / 60 : 0.5), ['high']],
  [
    'a phone that only just misses high',
    (step) => (step === 'high' ? 1 / 22 : 1 / 60),
    ['high', 'medium'],
  ],
  [
    'a 60 Hz phone that manages 35',
    (step, frame) => (step === 'high' && frame % 4 ? 1 / 30 : 1 / 60),
    ['high', 'medium'],
  ],
  ['a weak phone', () => 1 / 6, ['high', 'medium', 'low', 'lowest']],
])('%s settles without flickering', (_, frameSeconds, steps) => {
  expect(stepsOn(frameSeconds)).toEqual(steps);
});
