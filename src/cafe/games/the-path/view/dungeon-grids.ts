import { doubled } from './pixels';

export const FLAGSTONE = `2222222222222220 ${'2..............0 '.repeat(14)} 0000000000000000`;
export const CRACK = '..0... ..0... .0.00. 0....0 .....0';
export const PEBBLES = '33..... 00..... ....... .....3. ..2..0.';
export const BOULDER = '..4444.. .433333. 43333331 33333331 .333311. ..0000..';
export const FOSSIL = 's...s.s..ss. .s..s.s.skss .sssssssssss .s..s.s.sss. s...s.s..s..';
export const GEMS = '...w... ..vvV.. c.vvV.. cCvvV.w cCvVVcC .CVVVC.';

const brick = (row: string, shift: number): string => (row + row + row).slice(shift, shift + 16);
const course = (shift: number): string =>
  ['54444440', '43333330', '33333320', '00000000'].map((row) => brick(row, shift)).join(' ');
export const BRICKS = `${'5'.repeat(16)} ${'4'.repeat(16)} ${[0, 4, 0].map(course).join(' ')}`;
export const WALL_TOP = `5444444444444442 ${'4..............2 '.repeat(14)} 2222222222222220`;

export const RIPPLE = '.bbb....... b...cb..... ........... ........... ......bbb.. .....b...b.';
export const SPIKE_HOLES = doubled('.kkk.. .333..');
export const SPIKE_TIPS = doubled('.krk.. .333..');
export const SPIKES = doubled('..w... ..w... .sws.. .swS.. .rrr..');

export const GATE = doubled(`YYYYYYYY ${'.s..s..s '.repeat(3)} SSSSSSSS ${'.s..s..s '.repeat(6)}
  SSSSSSSS .s..s..s .S..S..S`);
export const LOCK = doubled('.yy yyk yyk Yyy');
export const KEY = 'yyy..... y.yyyyyy yyy..Y.Y';

export const SCONCE = doubled('SS .N .N .S');
export const FLAMES = [
  '.r.. .Y.. rYY. YyyY YwyY',
  '..r. ..Y. .YYr YyyY YywY',
  '.... r.r. YYY. YyyY YwwY',
];

export const POT = doubled('.nnnn .NNkk ..NNN .nnnn nynnn nnnnn RrRrR Nnnnn .NNnn ..NNN');
export const SHARDS = 'n.....N. ...nN... .N....nn';
export const CHEST = doubled(`
  .Ynnnnn
  YynNnnn
  YynNNNN
  YYYYYYy
  kkkkkyy
  YynNNyk
  YynNNNy
  YyNNNNN
  YYYYYYY`);
export const OPEN_CHEST = doubled(`
  .YNNNNN
  YYNNNNN
  Ykkkkkk
  Ykkkkkk
  YYYYYYy
  YynNNNy
  YynNNNN
  YyNNNNN
  YYYYYYY`);

export const COINS = [
  '.yyy. ywyyY ywyyY yyyyY .YYY.',
  '.y. ywY ywY yyY .Y.',
  'y w w y Y',
  '.y. Ywy Ywy Yyy .Y.',
];
export const HEART = '.rr.rr. rwrrrrr rrrrrrR .rrrrR. ..rrR.. ...R...';
export const LOST_HEART = HEART.replace(/[rRw]/g, '3');

export const BEAN = 'gg...... gGg..ggg .gGggGg. ...Gg... ...G.... ...G.... .NnNNnN. NNNNNNNN';
export const WELL = doubled(`
  ...ssss
  .ssSSSS
  sSSkkkk
  sSkkkkB
  ssSSkkk
  SssssSs
  SSkSSSS
  kkkkkkk
  SSSSkSS
  .SSSkSS`);
export const EGGS = doubled(`
  ......w
  ..ww.ww
  .wwwkww
  .wpwkws
  nswskss
  NnYnnYn
  .NNnNNn`);
export const TIMBER = doubled(`nnnnn NNNNN .N.nn ..Nnn ${'...nn ...Nn '.repeat(5)} ..SSS .SSSS`);
export const WEB = doubled('S....S .SSSSS .SS..S .S.SSS SSSSS. .S.SSS .SS..S .SSSSS S....S');

export const GOLDEN_FISH = `
  .......YYY......
  yy...yyyyyyyy...
  Yyy.ywwyyyyyyyy.
  .YyyyyYyyYyywkyy
  .YyyyYyyYyyyyyyy
  Yyy.YYyyyYyyyYY.
  YY...YYYYYYYY...
  .......YY.......`;
export const PLINTH = doubled('.rrrrrrr RrrrrrrR ysssssss ..SsSsSs ..SsSsSs ssssssss');

export const STONE = doubled(`
  ..55555555555
  .544444444444
  ${'5444444444444 '.repeat(7)}
  4555555555555
  ${'3333333333333 '.repeat(8)}
  2333333333333
  .222222222222`);
