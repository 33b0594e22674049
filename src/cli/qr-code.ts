import { renderUnicodeCompact } from 'uqr';

/** From the fixed part of the 256 colours, which a terminal's theme leaves alone. */
const BLACK_ON_WHITE = '\x1b[38;5;16;48;5;231m';
const RESET = '\x1b[0m';
/** The standard's blank margin, in modules. */
const QUIET_ZONE = 4;

/** It brings its own ink and paper, so it scans on a dark terminal as on a light one. */
export function qrCode(text: string): string {
  // uqr inks the light modules unless it is told to invert.
  return renderUnicodeCompact(text, { border: QUIET_ZONE, invert: true })
    .split('\n')
    .map((line) => BLACK_ON_WHITE + line + RESET)
    .join('\n');
}
