import { outputWidth, paint, print, type Style } from "./print.ts";
import { oneLine } from "./text.ts";
import { truncate, widthOf } from "./width.ts";

export interface Column<Row> {
  title: string;
  text(row: Row): string | undefined;
  style?(text: string): Style | undefined;
  alignRight?: boolean;
  /** Where room is short: `cut` is shortened first, then `drop` columns go, from the right. The rest yield last. */
  whenNarrow?: "cut" | "drop";
}

interface Sized<Row> extends Column<Row> {
  cells: string[];
  width: number;
}

const GAP = "  ";
const SHORTEST_CUT = 16;

function spare<Row>(columns: Sized<Row>[], width: number): number {
  return width + GAP.length - columns.reduce((sum, column) => sum + column.width + GAP.length, 0);
}

/** Narrows the widest of `candidates` until the table fits or none is wider than `least`. */
function narrow<Row>(columns: Sized<Row>[], candidates: Sized<Row>[], least: number, width: number): void {
  while (spare(columns, width) < 0) {
    const [widest] = candidates.toSorted((a, b) => b.width - a.width);
    if (!widest || widest.width <= least) return;
    widest.width--;
  }
}

function fit<Row>(all: Sized<Row>[], width: number): Sized<Row>[] {
  const columns = all.map((column) => ({ ...column, width: Math.min(column.width, width) }));
  const cuttable = columns.filter(({ whenNarrow }) => whenNarrow === "cut");
  narrow(columns, cuttable, SHORTEST_CUT, width);
  const dropped = all.findLastIndex(({ whenNarrow }) => whenNarrow === "drop");
  if (spare(columns, width) < 0 && dropped !== -1) return fit(all.toSpliced(dropped, 1), width);
  narrow(columns, columns, 1, width);
  return columns;
}

function renderCell<Row>(column: Sized<Row>, text: string, style: Style | undefined): string {
  const cut = truncate(text, column.width);
  const padding = " ".repeat(Math.max(0, column.width - widthOf(cut)));
  return column.alignRight ? padding + paint(style, cut) : paint(style, cut) + padding;
}

/** Prints a table that fits the terminal, without the columns that are empty. Cells may hold any text. */
export function printTable<Row>(rows: Row[], columns: Column<Row>[]): void {
  const sized = columns.flatMap((column) => {
    const cells = rows.map((row) => oneLine(column.text(row) ?? ""));
    const widest = cells.reduce((most, cell) => Math.max(most, widthOf(cell)), 0);
    return widest === 0 ? [] : [{ ...column, cells, width: Math.max(widest, column.title.length) }];
  });
  const shown = fit(sized, outputWidth());
  const header = shown.map((column) => renderCell(column, column.title, "bold"));
  const body = rows.map((_, index) =>
    shown.map((column) => {
      const text = column.cells[index] ?? "";
      return renderCell(column, text, column.style?.(text));
    }),
  );
  print([header, ...body].map((cells) => cells.join(GAP).trimEnd()).join("\n"));
}

/** Prints names and their values side by side, without those that have none. Values may hold any text. */
export function printFields(fields: Record<string, string | undefined>): void {
  const present = Object.entries(fields).filter(([, value]) => value);
  const width = Math.max(...present.map(([name]) => name.length));
  print(present.map(([name, value = ""]) => paint("dim", name.padEnd(width)) + GAP + oneLine(value)).join("\n"));
}
