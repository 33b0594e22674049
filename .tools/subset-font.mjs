// Remakes src/ui/orbitron-first.woff2, with the letters that base.css gives to that face.
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const WHOLE_FONT = 'node_modules/@fontsource/orbitron/files/orbitron-latin-700-normal.woff2';

const styles = readFileSync('src/ui/base.css', 'utf8');
const [, ranges] = /orbitron-first.*?unicode-range:(.*?);/s.exec(styles);
const letters = [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)].flatMap(([, from, to = from]) => {
  const [first, last] = [from, to].map((code) => parseInt(code, 16));
  return Array.from({ length: last - first + 1 }, (_, step) => String.fromCodePoint(first + step));
});
const subset = await subsetFont(readFileSync(WHOLE_FONT), letters.join(''), {
  targetFormat: 'woff2',
});
writeFileSync('src/ui/orbitron-first.woff2', subset);
