import { doubled } from './pixels';

export const SLIME = doubled(`
  .....ggg
  ...ggggg
  ..gwgggg
  .gwkkggg
  .ggyrkgg
  gggggggg
  ggggkwkw
  Gggggkkk
  GGgggggg
  .GGGGGGG`);
export const PAIL = doubled('..SS .S.. sbcb sSSS .sSS .sSS');

export const BAT = doubled(`
  V...v...
  VV..vv..
  VVV.vpvv
  VvVvvvvv
  VvVvkkvv
  VvVVvvvv
  VvvVvvwk
  VvvvVVwV
  VVvvvVVV
  V.VVvvVV
  ...V.VVV
  ......Y.`);
export const MOTH = doubled('ss. ssn .sn');
export const SNORE = 'ssss ..s. .s.. ssss';

export const SKELETON = doubled(`
  ..wwww
  .wwwww
  .wkkww
  .wkrww
  .swwwk
  ..swww
  ...wkw
  .....s
  .swwww
  w.kkks
  w.swww
  s.kkks
  ...sww
  ...w..
  ..ww..`);
export const BROOM = '.s. .n. .n. .n. .n. .n. .n. .n. .n. .n. .n. .r. yyy yYy yYy';

export const SPIDER = doubled(`
  ......RRR
  .v...RrrR
  v.v.RrrRy
  v..vRrrrR
  .vv.RRRRR
  v..vVVyVV
  v...VyVwr
  ..vvVVVrr
  .v..vVVVV
  .v.v..w..
  ...v..w..`);
export const NEEDLES = doubled('s.... .s... ..s.. ...s.');
export const SOCK = '.ww .gg .GG ggg gg.';

export const MOUSE = doubled(`
  nn....
  npn...
  nnnnnn
  ..nrnn
  ..nnnn
  .s.nnp
  ...NNw
  ..nRRR
  ...RRR
  ...p..`);
export const COLANDER = doubled('..ss .sks ssss');
export const STICK = '.n. .n. .n. .n. NNN .n.';

export const TOAD = doubled(`
  ..YYY....
  .YyyyY...
  .YkkrYYYY
  .YYYYYnYY
  YYYYYYYYY
  YkkkkkkkR
  nYYyyyyyy
  nnYyyyyyy
  nYnYyyyyy
  nYnYYyyyy
  YYY.Y.YYY`);
export const THROAT = doubled('kkkkRR .pRRrr .ppppp ..pppp');
export const NOTE = '..pp ..p. ..p. ppp. pp..';

export const SERPENT = doubled(`
  .....rrr
  ...Rrrrr
  ..Rrkkrr
  .RRrykrr
  .RRrrrrr
  .RRRrwkk
  ..RRRwrr
  ...RRryy
  .....rYY
  ...RRryy
  .RrrrrYY
  RrrRRrrr
  RRrrrRRR
  rRRRrrrr
  .rrrrRRR`);
export const TONGUE = doubled('.p .p p.');

export const OGRE = doubled(`
  ...w......
  ...ww.SSSS
  ....wSssss
  ....Skksss
  ....Ssrkss
  ....SssssS
  ....Swkkkk
  ..SSSwwRRR
  .SssSSSSSS
  SssssNSsss
  SssSsNnnnn
  SssSSnnnnn
  SSS.SnnNNN
  sss.NNNNNy
  sss.nnnnnn
  .....SSS..
  ....NNNN..`);
export const MALLET = doubled('Snnn SnNn SNNN SNNN ...n ...n ...n ...n ...n ...n');
export const DUST = '...S.... .SSsS.S. SSSSSSSS';
export const ALARM = 'yy yy yy yy .. yy';
