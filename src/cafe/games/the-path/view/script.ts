import { message, type Message } from '../../../../core/message';
import type { Caption } from '../../../game';
import type { Beat, Utterance, Walk } from '../rules/afterlife';
import { type Kind, NATURES, WALK } from '../rules/tuning';

const HERON_NAME = message('thePath.afterlife.heron');
const WAKING: Caption = { text: message('thePath.afterlife.waking') };
const WAITING: Caption = { text: message('thePath.afterlife.waiting') };
const SAYINGS = [1, 2, 3, 4, 5, 6] as const;
const REMINDER_SECONDS = 5;

/** The walk in words: a caption for each line of each stop, and the last page. */
export interface Script {
  readonly captions: readonly (readonly Caption[])[];
  readonly ending: Message;
}

const heron = (text: Message): Caption => ({ speaker: HERON_NAME, text });
export const nameOf = (kind: Kind): Message => message(`thePath.${kind}.name`);

function beatsFor(killed: readonly Kind[], gold: number): Record<Beat, Caption> {
  const going = killed.filter((kind) => !NATURES[kind].stays).map(nameOf);
  const staying = killed.filter((kind) => NATURES[kind].stays).map(nameOf);
  const purse =
    gold > 0 ? message('thePath.afterlife.gold', { gold }) : message('thePath.afterlife.noGold');
  const company =
    killed.length === 1
      ? message('thePath.afterlife.company.one')
      : message('thePath.afterlife.company.several', { count: killed.length });
  const through =
    going.length === 1
      ? message('thePath.afterlife.through.one', { name: going[0] })
      : message('thePath.afterlife.through.several');
  return {
    welcome: heron(message('thePath.afterlife.welcome')),
    gold: heron(purse),
    company: heron(company),
    advice: heron(message('thePath.afterlife.company.advice')),
    justOne: heron(message('thePath.afterlife.justOne', { name: killed.map(nameOf)[0] })),
    swordStays: heron(message('thePath.afterlife.swordStays')),
    swordDown: { text: message('thePath.afterlife.swordDown') },
    doorSwings: heron(message('thePath.afterlife.doorSwings')),
    doorHeld: { text: message('thePath.afterlife.doorHeld') },
    through: { text: through },
    stillThere: { text: message('thePath.afterlife.stillThere', { names: staying }) },
    stillHolding: { text: message('thePath.afterlife.stillHolding') },
    letGo: heron(message('thePath.afterlife.letGo')),
    longer: { text: message('thePath.afterlife.longer') },
    nobody: heron(message('thePath.afterlife.nobody.1')),
    nobodyAtAll: heron(message('thePath.afterlife.nobody.2')),
    mercy1: heron(message('thePath.afterlife.mercyHeron.1')),
    mercy2: heron(message('thePath.afterlife.mercyHeron.2')),
    mercy3: heron(message('thePath.afterlife.mercyHeron.3')),
    doorOpens: { text: message('thePath.afterlife.mercyDoor.1') },
    inDoorway: { text: message('thePath.afterlife.mercyDoor.2') },
  };
}

/** A gift's first line tells what was left by the body, and the rest what was said there. */
function creatureLine({ kind, index, isGift }: Utterance): Caption {
  const name = nameOf(kind);
  if (!isGift) return { speaker: name, text: message(`thePath.${kind}.says.${SAYINGS[index]}`) };
  if (index === 0) return { text: message(`thePath.${kind}.gift.1`) };
  const text = message(index === 1 ? `thePath.${kind}.gift.2` : 'thePath.serpent.gift.3');
  return { speaker: message('thePath.afterlife.below', { name }), text };
}

function endingOf({ stops }: Walk, killed: readonly Kind[]): Message {
  if (killed.length > 0)
    return killed
      .map((kind) => message(`thePath.${kind}.epitaph`))
      .reduce((before, next) => message('thePath.afterlife.doorEnding', { before, next }));
  return stops.some(({ kind }) => kind === 'serpent')
    ? message('thePath.afterlife.mercyEnding.snake')
    : message('thePath.afterlife.mercyEnding.bean');
}

export function writeScript(walk: Walk, killed: readonly Kind[], gold: number): Script {
  const beats = beatsFor(killed, gold);
  const captions = walk.stops.map(({ lines }) =>
    lines.map((line) => (typeof line === 'string' ? beats[line] : creatureLine(line))),
  );
  return { captions, ending: endingOf(walk, killed) };
}

export function captionOf(walk: Walk, { captions }: Script): Caption | undefined {
  if (walk.line !== null) return captions[walk.stop][walk.line];
  if (walk.cat.y < WALK.firstStop / 2) return WAKING;
  return walk.waited > REMINDER_SECONDS ? WAITING : undefined;
}
