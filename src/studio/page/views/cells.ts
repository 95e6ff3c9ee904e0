// Turns the cells of a drawn heatmap into buttons, with one tab stop and the arrow keys between them.
import type { TopLevelSpec } from "vega-lite";
import type { HeatmapCell } from "../../../report/charts/heatmap.js";

const MOVES: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Position = Pick<HeatmapCell, "column" | "row">;

export interface Picking {
  chosen?: Position;
  advised?: Position;
  nameOf(cell: HeatmapCell): string;
  onPick(cell: HeatmapCell): void;
}

/** A ring is a mark of its own, over every layer, since a cell's neighbours would hide its outline. */
function ring(holder: HTMLElement, name: string, mark: Element | undefined): void {
  holder.querySelector(`.ring.${name}`)?.remove();
  if (!mark) return;
  const path = document.createElementNS(mark.namespaceURI, "path");
  path.setAttribute("d", mark.getAttribute("d") as string);
  path.setAttribute("class", `ring ${name}`);
  mark.parentElement?.parentElement?.append(path);
}

/** `onPoint` is told what the cell under the pointer, or with the focus, stands for. */
export function makePickable(
  holder: HTMLElement,
  spec: TopLevelSpec,
  { chosen, advised, nameOf, onPick }: Picking,
  onPoint: (text: string) => void,
): void {
  const cells = (spec.data as { values: HeatmapCell[] }).values;
  // The first layer has a mark for each cell, in the same order.
  const marks = [...(holder.querySelector(".mark-rect.role-mark")?.children ?? [])] as SVGElement[];
  const markAt = (at?: Position): SVGElement | undefined =>
    marks[cells.findIndex(({ column, row }) => column === at?.column && row === at.row)];
  const [current, best] = [markAt(chosen), markAt(advised)];
  marks.forEach((mark, at) => {
    const cell = cells[at];
    const label = `${nameOf(cell)}: ${cell.text}${mark === best ? " (advised)" : ""}`;
    mark.setAttribute("role", "button");
    mark.setAttribute("aria-label", label);
    mark.setAttribute("aria-current", `${mark === current}`);
    mark.tabIndex = mark === (current ?? marks[0]) ? 0 : -1;
    mark.onclick = () => onPick(cell);
    mark.onfocus = mark.onpointerenter = () => {
      ring(holder, "pointed", mark);
      onPoint(label);
    };
    mark.onblur = mark.onpointerleave = () =>
      ring(
        holder,
        "pointed",
        marks.find((one) => one.matches(":focus-visible")),
      );
    mark.onkeydown = (event) => {
      const move = MOVES[event.key];
      if (move) markAt({ column: cell.column + move[0], row: cell.row + move[1] })?.focus();
      else if (event.key === "Enter" || event.key === " ") onPick(cell);
      else return;
      event.preventDefault();
    };
  });
  ring(holder, "chosen", current);
  ring(holder, "advised", best);
}
