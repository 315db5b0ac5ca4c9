const steps: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** A table's key handler, with which the arrows go from one cell's button or link to the next's. */
export function moveFocusInTable(event: KeyboardEvent & { currentTarget: HTMLTableElement }): void {
  const step = steps[event.key];
  const cell = document.activeElement?.closest<HTMLTableCellElement>("td, th");
  const row = cell?.closest("tr");
  if (!step || !cell || !row || event.altKey || event.metaKey) return;
  event.preventDefault();
  const next = event.currentTarget.rows[row.rowIndex + step[0]]?.cells[cell.cellIndex + step[1]];
  next?.querySelector<HTMLElement>("button, a")?.focus();
}
