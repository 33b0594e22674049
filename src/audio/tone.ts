// Tone's main entry makes an AudioContext of its own and brings every instrument with it.
// Its Transport, Destination and synths are left out too: each sets up a 3D listener from
// parameters that Firefox's native context lacks, and the synths make new nodes for every note.
export { Panner } from 'tone/build/esm/component/channel/Panner.js';
export { BiquadFilter } from 'tone/build/esm/component/filter/BiquadFilter.js';
export type { BaseContext } from 'tone/build/esm/core/context/BaseContext.js';
export { Context } from 'tone/build/esm/core/context/Context.js';
export { Delay } from 'tone/build/esm/core/context/Delay.js';
export { Gain } from 'tone/build/esm/core/context/Gain.js';
export { setContext } from 'tone/build/esm/core/Global.js';
export { WaveShaper } from 'tone/build/esm/signal/WaveShaper.js';
export { ToneOscillatorNode } from 'tone/build/esm/source/oscillator/ToneOscillatorNode.js';
