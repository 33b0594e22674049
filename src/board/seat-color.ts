import { CAT_COLORS } from '../art/palette';
import type { Color } from '../core/color';
import type { Seat } from '../rules/position';
import type { Table } from './table';

export function seatColor(table: Table, seat: Seat): Color {
  return CAT_COLORS[table.match.get().record.players[seat].cat];
}
