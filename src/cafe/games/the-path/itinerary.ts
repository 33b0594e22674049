import { clamp, type Point } from '../../../core/geometry';
import type { Message } from '../../../core/message';
import type { Caption } from '../../game';
import { AFTERLIFE, VOICES } from './afterlife-words';
import { type Kind, KINDS, WALK } from './tuning';

/** What the cat or the door does as a line appears. */
export type Deed = 'drop sword' | 'open door' | 'hold door' | 'go through' | 'stand in door';

export interface Line extends Caption {
  readonly deed?: Deed;
}

/** On the path, `x` is to the right of its middle and `y` is the distance along it. */
export interface Stop extends Point {
  readonly what: 'heron' | 'spirit' | 'gift' | 'door';
  readonly kind?: Kind;
  readonly lines: readonly Line[];
  /** How far along the path the cat halts for it. */
  readonly halt: number;
  /** From 0 to 1: how far it has fallen in beside the cat, and how far gone through the door. */
  joined: number;
  gone: number;
}

export interface Walk {
  readonly stops: readonly Stop[];
  readonly ending: Message;
  readonly cat: Point;
  /** When, on the clock, each deed was done. */
  readonly deeds: Partial<Record<Deed, number>>;
  /** The stop that comes next, and the line being said there; null while walking. */
  stop: number;
  line: number | null;
  pace: number;
  clock: number;
  /** Seconds for which this line has been shown, or the cat has stood still. */
  waited: number;
}

type Meeting = Pick<Stop, 'what' | 'kind' | 'lines'>;

const ASIDE = 62;
/** The eggshell comes last, as the ending grows from it. */
const GIFT_ORDER: readonly Kind[] = [...KINDS.filter((kind) => kind !== 'serpent'), 'serpent'];

const spoken = (speaker: Message, texts: readonly Message[]): Line[] =>
  texts.map((text) => ({ speaker, text }));
const heron = (...texts: Message[]): Line[] => spoken(AFTERLIFE.heron, texts);
const namesOf = (kinds: readonly Kind[]): Message[] => kinds.map((kind) => VOICES[kind].name);

function spirit(kind: Kind, company: number): Meeting {
  const { name, says } = VOICES[kind];
  const share = clamp(Math.floor(WALK.lines / company), WALK.fewestLines, says.length);
  const said = [...says.slice(0, share - 1), ...says.slice(-1)];
  return { what: 'spirit', kind, lines: spoken(name, said) };
}

function gift(kind: Kind): Meeting {
  const [text, ...said] = VOICES[kind].gift;
  const lines = [{ text }, ...spoken(AFTERLIFE.below(VOICES[kind].name), said)];
  return { what: 'gift', kind, lines };
}

function holdingTheDoor(killed: readonly Kind[]): Line[] {
  const going = namesOf(killed.filter((kind) => !VOICES[kind].stays));
  const staying = namesOf(killed.filter((kind) => VOICES[kind].stays));
  const lines: Line[] = [
    ...(killed.length === 1 ? heron(AFTERLIFE.justOne(VOICES[killed[0]].name)) : []),
    ...heron(AFTERLIFE.swordStays),
    { text: AFTERLIFE.swordDown, deed: 'drop sword' },
    ...heron(AFTERLIFE.doorSwings),
    { text: AFTERLIFE.doorHeld, deed: 'hold door' },
  ];
  if (going.length > 0) lines.push({ text: AFTERLIFE.through(going), deed: 'go through' });
  return staying.length > 0
    ? [...lines, { text: AFTERLIFE.stillThere(staying) }, { text: AFTERLIFE.stillHolding }]
    : [...lines, ...heron(AFTERLIFE.letGo), { text: AFTERLIFE.longer }];
}

function nobodyWaiting(): Line[] {
  return [
    ...heron(...AFTERLIFE.mercyHeron),
    { text: AFTERLIFE.mercyDoor[0], deed: 'open door' },
    { text: AFTERLIFE.mercyDoor[1], deed: 'stand in door' },
  ];
}

/** Only those whom the cat has `met` leave anything for it. */
export function planWalk(
  killed: readonly Kind[],
  gold: number,
  met: readonly Kind[] = KINDS,
): Walk {
  const mercy = killed.length === 0;
  const givers = GIFT_ORDER.filter((kind) => met.includes(kind));
  const news = mercy ? AFTERLIFE.nobody : AFTERLIFE.company(killed.length);
  const meetings: Meeting[] = [
    { what: 'heron', lines: heron(AFTERLIFE.welcome, AFTERLIFE.gold(gold), ...news) },
    ...(mercy ? givers.map(gift) : killed.map((kind) => spirit(kind, killed.length))),
    { what: 'door', lines: mercy ? nobodyWaiting() : holdingTheDoor(killed) },
  ];
  const stops = meetings.map((meeting, index) => {
    const halt = WALK.firstStop + (index * WALK.length) / (meetings.length - 1);
    const x = meeting.what === 'door' ? 0 : ASIDE * (index % 2 ? -1 : 1);
    return { ...meeting, halt, x, y: halt + WALK.talkingGap, joined: 0, gone: 0 };
  });
  const ending = mercy
    ? AFTERLIFE.mercyEnding(givers.includes('serpent'))
    : AFTERLIFE.doorEnding(killed.map((kind) => VOICES[kind]));
  const cat = { x: 0, y: 0 };
  return { stops, ending, cat, deeds: {}, stop: 0, line: null, pace: 0, clock: 0, waited: 0 };
}
