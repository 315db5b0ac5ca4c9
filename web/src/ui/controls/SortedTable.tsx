import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { language } from "../../model/i18n";

export interface Column<Row> {
  title: string;
  hint?: string;
  /** What it is sorted by. Numbers sort largest first, and stand on the right. */
  value: (row: Row) => number | string;
  show?: (row: Row) => ComponentChildren;
}

interface SortedTableProps<Row> {
  label: string;
  rows: Row[];
  /** The first names its row. */
  columns: Column<Row>[];
  /** The column that it is sorted by at first. By default the rows keep their order. */
  sortedBy?: number;
  isCurrent?: (row: Row) => boolean;
}

/** A table that sorts by any column, and scrolls if it is too wide. */
export function SortedTable<Row>({ label, rows, columns, sortedBy = -1, isCurrent }: SortedTableProps<Row>) {
  const [{ by, reversed }, setOrder] = useState({ by: sortedBy, reversed: false });
  const numeric = columns.map(({ value }) => rows.some((row) => typeof value(row) === "number"));
  const descending = numeric[by] !== reversed;
  const collator = new Intl.Collator(language.value);
  const sorted = rows
    .map((row, place) => ({ row, place, key: columns[by]?.value(row) ?? 0 }))
    .sort((a, b) => {
      const order = numeric[by] ? Number(a.key) - Number(b.key) : collator.compare(`${a.key}`, `${b.key}`);
      return descending ? -order : order;
    });
  return (
    <div class="scroller">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ title, hint }, i) => (
              <th
                key={i}
                scope="col"
                class={numeric[i] ? "number" : undefined}
                aria-sort={i !== by ? undefined : descending ? "descending" : "ascending"}
              >
                <button
                  type="button"
                  data-hint={hint}
                  aria-description={hint}
                  onClick={() => setOrder({ by: i, reversed: i === by && !reversed })}
                >
                  {title}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.map(({ row, place }) => (
            <tr key={place} aria-current={isCurrent?.(row)}>
              {columns.map(({ value, show = value }, i) =>
                i === 0 ? (
                  <th key={i} scope="row">
                    {show(row)}
                  </th>
                ) : (
                  <td key={i} class={numeric[i] ? "number" : undefined}>
                    {show(row)}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
