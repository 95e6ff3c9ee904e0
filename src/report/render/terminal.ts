import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";
import { type Block, type Cell, figureColumns, type Report, type Table, type Tone, textOf } from "../document.js";
import type { NarrationLine } from "../narrate.js";
import { printable } from "../text.js";

export interface TerminalStyle {
  width: number;
  color: boolean;
}

const PLAIN: TerminalStyle = { width: 100, color: false };
const INDENT = "  ";
const GAP = "   ";
const NARROWEST_COLUMN = 8;

/** Blue and red, not green and red, for the colour-blind. */
const CODES = { good: 36, bad: 31, warning: 33, muted: 2, strong: 1 };
type Emphasis = Tone | "strong";

/** For `process.stdout` or `process.stderr`. Colour needs a terminal that has it, and obeys NO_COLOR. */
export function terminalStyle(stream: { isTTY?: boolean; columns?: number; hasColors?(): boolean }): TerminalStyle {
  if (!stream.isTTY) return PLAIN;
  return { width: Math.min(Math.max(stream.columns || 80, 30), 110), color: stream.hasColors?.() ?? false };
}

/** Measuring by grapheme is slow, and ordinary Latin text has no need of it. */
const widthOf = (text: string): number => (/^[ -~–]*$/.test(text) ? text.length : stringWidth(text));

function wrapped(text: string, width: number): string[] {
  const line = printable(text).trim();
  return widthOf(line) <= width ? [line] : wrapAnsi(line, width, { hard: true }).split("\n");
}

function painted(text: string, emphasis: Emphasis | undefined, { color }: TerminalStyle): string {
  return color && emphasis && text ? `\x1b[${CODES[emphasis]}m${text}\x1b[0m` : text;
}

/** Wrapped lines. The first starts with `lead`, and the others hang under its text. */
function terminalLines(text: string, style: TerminalStyle, emphasis?: Emphasis, lead = ""): string[] {
  return wrapped(text, style.width - lead.length).map(
    (line, at) => (at === 0 ? lead : " ".repeat(lead.length)) + painted(line, emphasis, style),
  );
}

function tableLines(table: Table, style: TerminalStyle): string[] {
  const isFigure = figureColumns(table);
  const header = table.columns.map((text): Cell => ({ text, tone: "muted" }));
  const rows = table.columns.some(Boolean) ? [header, ...table.rows] : table.rows;
  const widestIn = (some: Cell[][], column: number): number =>
    some.reduce((most, row) => Math.max(most, widthOf(printable(textOf(row[column])))), 1);
  const widths = isFigure.map((_, column) => Math.min(widestIn(rows, column), style.width));
  // Words wrap to make room, widest column first. Figures never do.
  const floors = isFigure.map((figure, column) =>
    Math.max(figure ? widestIn(table.rows, column) : 0, NARROWEST_COLUMN),
  );
  const room = style.width - INDENT.length - GAP.length * (widths.length - 1);
  for (let excess = widths.reduce((sum, width) => sum + width, 0) - room; excess > 0; excess--) {
    const yielding = widths.map((width, column) => (width > floors[column] ? width : 0));
    if (!yielding.some(Boolean)) break;
    widths[yielding.indexOf(Math.max(...yielding))]--;
  }
  const lines = rows.flatMap((row) => {
    const cells = row.map((cell, column) => wrapped(textOf(cell), widths[column]));
    return Array.from({ length: Math.max(...cells.map(({ length }) => length)) }, (_, line) => {
      const parts = row.map((cell, column) => {
        const text = cells[column][line] ?? "";
        const padding = " ".repeat(Math.max(widths[column] - widthOf(text), 0));
        const shown = painted(text, typeof cell === "string" ? undefined : cell.tone, style);
        return isFigure[column] ? padding + shown : shown + padding;
      });
      return (INDENT + parts.join(GAP)).trimEnd();
    });
  });
  return table.caption ? [...terminalLines(table.caption, style, "strong"), ...lines] : lines;
}

function linesOf(block: Block, style: TerminalStyle): string[] {
  switch (block.type) {
    case "paragraph":
      return terminalLines(block.text, style, block.tone);
    case "list":
      return block.items.flatMap((item) => terminalLines(item, style, undefined, `${INDENT}- `));
    case "figures": {
      const rows = block.items.map(({ label, value, note = "" }): Cell[] => [
        label,
        value,
        { text: note, tone: "muted" },
      ]);
      return tableLines({ type: "table", columns: ["", "", ""], rows }, style);
    }
    case "table":
      return tableLines(block, style);
    case "chart":
      return block.table
        ? tableLines({ ...block.table, caption: block.title }, style)
        : terminalLines(block.description, style);
    case "listing":
      return block.lines.map((line) => INDENT + printable(line));
    case "command":
      return [...(block.label ? terminalLines(block.label, style) : []), INDENT + printable(block.command)];
  }
}

/** With a blank line between them, and a line break at the end. */
export function terminalBlocks(blocks: readonly Block[], style = PLAIN): string {
  return blocks.map((block) => `${linesOf(block, style).join("\n")}\n`).join("\n");
}

/** The title, the headline and the summary: not the whole report. */
export function renderTerminal({ title, subtitle, headline, opening = [], summary }: Report, style = PLAIN): string {
  const top = [
    ...terminalLines(title, style, "strong"),
    ...(subtitle ? terminalLines(subtitle, style, "muted") : []),
    "",
    ...terminalLines(headline, style),
  ];
  // Large figures are for a page: on a terminal, the summary has them.
  const blocks = [...opening.filter(({ type }) => type !== "figures"), ...summary];
  return [`${top.join("\n")}\n`, terminalBlocks(blocks, style)].filter(Boolean).join("\n");
}

export function renderNarration(lines: readonly NarrationLine[], style = PLAIN): string {
  const shown = lines.flatMap(({ text, depth, tone }, at) => {
    const indent = INDENT.repeat(depth);
    const isHeading = tone === "heading";
    // What runs over hangs deeper than any line that could follow it.
    const [first, ...rest] = terminalLines(
      text,
      { ...style, width: style.width - 4 },
      isHeading ? "strong" : tone,
      indent,
    );
    return [...(isHeading && at > 0 ? [""] : []), first, ...rest.map((line) => INDENT + INDENT + line)];
  });
  return `${shown.join("\n")}\n`;
}
