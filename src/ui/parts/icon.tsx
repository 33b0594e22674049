import type { JSX } from 'preact';

const PATHS = {
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11',
  muted: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  shrink: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  arrow: 'M4 12h16M14 6l6 6-6 6',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  menu: 'M4 7h16M4 12h16M4 17h16',
  flag: 'M6 21V4h12l-3 4 3 4H6',
  grid: 'M4 4h16v16H4zM4 12h16M12 4v16',
  play: 'M7 4l13 8-13 8z',
  pause: 'M9 5v14M15 5v14',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  first: 'M6 6v12M17 6l-6 6 6 6',
  previous: 'M15 6l-6 6 6 6',
  next: 'M9 6l6 6-6 6',
  last: 'M18 6v12M7 6l6 6-6 6',
  swap: 'M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4',
  share: 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3',
};

export type IconName = keyof typeof PATHS;

/** Back and onward change sides in a language that is read from the right. */
const POINTING: readonly IconName[] = ['arrow', 'undo', 'redo', 'previous', 'next'];

export function Icon({ name }: { readonly name: IconName }): JSX.Element {
  return (
    <svg
      class={POINTING.includes(name) ? 'icon pointing' : 'icon'}
      viewBox="0 0 24 24"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
