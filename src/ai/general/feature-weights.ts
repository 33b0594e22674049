import { type Feature, FEATURES, type Threat } from './features';

/** Near the count cells matter most; before that, the grains in them and how soon they topple. */
export type Stage = 'open' | 'nearCount';

/** For each stage, a weight for each of FEATURES, in log-odds for the seat to move. */
export type FeatureWeights = Readonly<Record<Stage, Float32Array>>;

const NEAR_COUNT_TURNS = 8;

export function stageOf(played: number, lastTurn: number): Stage {
  return lastTurn !== 0 && lastTurn - played <= NEAR_COUNT_TURNS ? 'nearCount' : 'open';
}

interface Prices {
  readonly cell: number;
  readonly grain: number;
  /** Divided by the grains that a cell lacks, since the nearer to full wins a race. */
  readonly speed: number;
}

const PRICES: Readonly<Record<Stage, Prices>> = {
  open: { cell: 0.05, grain: 0.06, speed: 0.04 },
  nearCount: { cell: 0.25, grain: 0.02, speed: 0.04 },
};

const GRAINS_TO_TOPPLE: Readonly<Record<Threat, number>> = {
  none: Infinity,
  distant: 3,
  twoShort: 2,
  ready: 1,
  severalReady: 1,
};

/** By the grains that the attacker lacks, the chance that a cell which loses the race is taken. */
const RISKS = [0, 0.55, 0.2, 0.04];
/** An owner that is to move may still strike elsewhere first. */
const MOVERS_RELIEF = 0.7;

function handSetWeight(feature: Feature, prices: Prices): number {
  const { limit, owner, lacks } = feature;
  if (owner === 'nobody') return 0;
  const isMovers = owner === 'mover';
  const attackerLacks = GRAINS_TO_TOPPLE[isMovers ? feature.rivalsThreat : feature.moversThreat];
  const losesRace = isMovers ? attackerLacks < lacks : attackerLacks <= lacks;
  const risk = losesRace ? RISKS[attackerLacks] * (isMovers ? MOVERS_RELIEF : 1) : 0;
  const price = prices.cell + prices.grain * (limit - lacks) + prices.speed / lacks;
  // A cell that is taken is lost to one side and won by the other.
  return (isMovers ? price : -price) * (1 - 2 * risk);
}

function handSet(stage: Stage): Float32Array {
  return Float32Array.from(FEATURES, (feature) => handSetWeight(feature, PRICES[stage]));
}

export const FEATURE_WEIGHTS: FeatureWeights = {
  open: handSet('open'),
  nearCount: handSet('nearCount'),
};
