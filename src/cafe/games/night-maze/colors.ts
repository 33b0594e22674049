import { CAT_COLORS } from '../../../art/palette';
import type { Color } from '../../../core/color';
import type { Pair } from '../../duel';

export const SIDE_COLORS: Pair<Color> = [CAT_COLORS.mochi, CAT_COLORS.biscuit];

export const NIGHT: Color = 0x090622;
export const DUSK: Color = 0x24145c;
export const DAWN: Color = 0xc2567a;
export const MIST: Color = 0x5a46e0;
export const LEAF: Color = 0x35e08a;
export const LEAF_SHADE: Color = 0x0a4436;
export const MOONLIT_LEAF: Color = 0x1c8578;
export const DEEP_LEAF: Color = 0x08202e;
export const GROUND: Color = 0x211a47;
export const STONE: Color = 0x372e69;
export const IRON: Color = 0x9a7bff;
export const FLAP: Color = 0xffa245;
export const FIREFLY: Color = 0xd6ff7a;
