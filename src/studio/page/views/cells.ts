// Turns the cells of a drawn heatmap into buttons, with one tab stop and the arrow keys between them.
import type { TopLevelSpec } from "vega-lite";
import type { HeatmapCell } from "../../../report/charts/heatmap.js";

const MOVES: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface Picking {
  chosen: Pick<HeatmapCell, "column" | "row">;
  nameOf(cell: HeatmapCell): string;
  onPick(cell: HeatmapCell): void;
}

export function makePickable(holder: HTMLElement, spec: TopLevelSpec, { chosen, nameOf, onPick }: Picking): void {
  const cells = (spec.data as { values: HeatmapCell[] }).values;
  // The first layer has a mark for each cell, in the same order.
  const marks = [...(holder.querySelector(".mark-rect.role-mark")?.children ?? [])] as SVGElement[];
  const markAt = (column: number, row: number): SVGElement | undefined =>
    marks[cells.findIndex((cell) => cell.column === column && cell.row === row)];
  const current = markAt(chosen.column, chosen.row);
  marks.forEach((mark, at) => {
    const cell = cells[at];
    mark.setAttribute("role", "button");
    mark.setAttribute("aria-label", `${nameOf(cell)}: ${cell.text}`);
    mark.setAttribute("aria-current", `${mark === current}`);
    mark.tabIndex = mark === (current ?? marks[0]) ? 0 : -1;
    mark.onclick = () => onPick(cell);
    mark.onkeydown = (event) => {
      const move = MOVES[event.key];
      if (move) markAt(cell.column + move[0], cell.row + move[1])?.focus();
      else if (event.key === "Enter" || event.key === " ") onPick(cell);
      else return;
      event.preventDefault();
    };
  });

  // A ring of its own, over every layer, since a cell's neighbours would hide its outline.
  holder.querySelector(".ring")?.remove();
  if (!current) return;
  const ring = document.createElementNS(current.namespaceURI, "path");
  ring.setAttribute("d", current.getAttribute("d") as string);
  ring.setAttribute("class", "ring");
  current.parentElement?.parentElement?.append(ring);
}
