import type { ComponentChildren, JSX } from 'preact';
import type { Mood } from '../../art/cat';
import type { CatId } from '../../core/cats';
import { t } from '../../locales/words';
import type { Score } from '../../profile/head-to-head';
import { CatPicture } from './picture';
import './tally-table.css';

const COLUMNS = ['won', 'drawn', 'lost'] as const;

export interface TallyRow extends Score {
  readonly cat: CatId;
  readonly mood: Mood;
  readonly label: ComponentChildren;
}

interface TallyTableProps {
  readonly caption: string;
  /** Over the names. */
  readonly heading: string;
  readonly rows: readonly TallyRow[];
}

export function TallyTable({ caption, heading, rows }: TallyTableProps): JSX.Element {
  return (
    <div class="card">
      <table class="tallies">
        <caption class="label">{caption}</caption>
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            {COLUMNS.map((column) => (
              <th scope="col">{t(`statistics.columns.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              <th scope="row">
                <div>
                  <CatPicture cat={row.cat} mood={row.mood} />
                  <span>{row.label}</span>
                </div>
              </th>
              {COLUMNS.map((column) => (
                <td>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
