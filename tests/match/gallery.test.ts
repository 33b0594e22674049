import { expect, test } from 'vitest';
import { galleryIdOf, withBoard, withNewPlayer } from '../../src/match/custom-setup';
import { GALLERY, GALLERY_IDS } from '../../src/match/gallery';
import { loadSetup } from '../../src/profile/saved-setup';
import { makeRuleSet, parseRuleSet } from '../../src/rules/rule-set';

test.each(GALLERY_IDS)('%s seats 2 to 8, keeps the players, and is known again', (id) => {
  for (let setup = loadSetup(null); ; setup = withNewPlayer(setup)) {
    const { rules, players } = withBoard(setup, GALLERY[id]);
    expect(players).toEqual(setup.players);
    expect(rules.players).toBe(players.length);
    expect(galleryIdOf(parseRuleSet(makeRuleSet(rules)))).toBe(id);
    if (players.length === 8) break;
  }
});

test('the relatives of the game are in the gallery', () => {
  expect(Object.values(GALLERY).map(makeRuleSet)).toEqual(
    expect.arrayContaining([
      '6x6-p2-t0-edge-keep-hold',
      '5x5-p2-t200-flat-spill-own',
      '5x6-p2-t0-edge-keep-hex',
      '9x16-p2-t0-edge-keep',
      '15x25-p2-t0-edge-keep',
    ]),
  );
});
