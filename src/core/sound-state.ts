/** Whether sound can be heard, and if not, why not. */
export type SoundState =
  | 'muted'
  | 'untapped'
  | 'refused'
  | 'unloaded'
  | 'stuck'
  // As the browser names its audio context's states.
  | 'running'
  | 'suspended'
  | 'interrupted'
  | 'closed';
