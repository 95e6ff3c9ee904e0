// What every command has to say, before it is HTML, terminal text, Markdown or CSV.
// Every string is raw text, users' names included: the renderers do all the escaping.
import type { TopLevelSpec } from "vega-lite";

export type Tone = "good" | "bad" | "warning" | "muted";

export type Cell = string | { text: string; tone: Tone };

export interface Paragraph {
  type: "paragraph";
  text: string;
  tone?: Tone;
}

export interface List {
  type: "list";
  items: string[];
}

export interface Table {
  type: "table";
  caption?: string;
  /** A column of nothing but figures is aligned to the right. */
  columns: string[];
  rows: Cell[][];
}

/** A few large figures, side by side. */
export interface Figures {
  type: "figures";
  items: { label: string; value: string; note?: string }[];
}

export interface Chart {
  type: "chart";
  /** Names its files, so it is the product's own word, unique in the report: "rounds". */
  id: string;
  title: string;
  /** What the chart shows, in a sentence. It is the caption, and what a screen reader says. */
  description: string;
  /** From a builder in charts/. `themed` makes it ready to draw. */
  spec: TopLevelSpec;
  /** The same numbers, for wherever the picture cannot go. Leave it out if a table beside the chart has them. */
  table?: Table;
}

export interface Command {
  type: "command";
  label?: string;
  /** From `shellCommand`. It is never wrapped, so that it can be pasted. */
  command: string;
}

/** YAML to copy into a file. Its lines are never wrapped. */
export interface Listing {
  type: "listing";
  lines: string[];
}

export type Block = Paragraph | List | Table | Figures | Chart | Command | Listing;

export interface Section {
  title: string;
  blocks: Block[];
}

/** A CSV file. Figures stay numbers, unrounded. */
export interface DataTable {
  /** Names its file, as a chart's `id` does. */
  id: string;
  columns: string[];
  rows: (string | number | boolean | null | undefined)[][];
}

export interface Report {
  /** Also names its folder. */
  title: string;
  /** How the figures were come by: "Challenge, 1,000,000 trials, seed potestas". */
  subtitle?: string;
  /** The conclusion, in a sentence or two that a designer can act on. */
  headline: string;
  /** Under the headline in every form: warnings and key figures. */
  opening?: Block[];
  /** What the terminal shows in place of the sections. Keep it to one screen. */
  summary: Block[];
  sections: Section[];
  /** The command that reproduces the report. */
  command?: string;
  /** Written as data.json. */
  data: unknown;
  csv: DataTable[];
  /** Parts that are worth pasting elsewhere. Each `id` names a file. */
  markdown?: { id: string; text: string }[];
}

export const paragraph = (text: string, tone?: Tone): Paragraph => ({ type: "paragraph", text, tone });

export const list = (items: string[]): List => ({ type: "list", items });

export const table = (columns: string[], rows: Cell[][], caption?: string): Table => ({
  type: "table",
  caption,
  columns,
  rows,
});

export const command = (text: string, label?: string): Command => ({ type: "command", label, command: text });

/** Leaves out the blocks that do not apply. A section left with none is not shown. */
export function section(title: string, ...blocks: (Block | false | null | undefined)[]): Section {
  return { title, blocks: blocks.filter((block) => !!block) };
}

/** In a table, where there is no figure to give. */
export const NO_FIGURE = "–";

export const textOf = (cell: Cell): string => (typeof cell === "string" ? cell : cell.text);

const FIGURE = /^(–?|exact|[<>+\-−±]?\d[\d,.]*(%| points?)?(( to |–| ± )[<>+\-−]?\d[\d,.]*(%| points?)?)?)$/;

export function figureColumns({ columns, rows }: Table): boolean[] {
  return columns.map((_, column) => column > 0 && rows.every((row) => FIGURE.test(textOf(row[column]))));
}

/** The sections as they are shown, closing with the command that reproduces them. */
export function sectionsOf(report: Report): Section[] {
  const again = section("Run it again", !!report.command && command(report.command));
  return [...report.sections, again].filter(({ blocks }) => blocks.length > 0);
}

export function chartsOf({ opening = [], sections }: Report): Chart[] {
  return [...opening, ...sections.flatMap(({ blocks }) => blocks)].filter((block) => block.type === "chart");
}
