import { CHART_WIDTH } from "../charts/theme.js";
import {
  type Block,
  type Cell,
  type Chart,
  figureColumns,
  type Report,
  sectionsOf,
  type Table,
  textOf,
} from "../document.js";
import { printable } from "../text.js";
import { STYLES } from "./styles.js";
import { drawCharts } from "./svg.js";

type Drawn = ReadonlyMap<string, string>;

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const MOST_COLUMNS_BESIDE_A_CHART = 5;
const MOST_ROWS_BESIDE_A_CHART = 10;
const CREDIT =
  'Made with potestas-sim. Potestas is a free role-playing game: its rules are at its author\'s site, <a href="https://perfectlynormal.au/potestas2008/">perfectlynormal.au/potestas2008</a>.';

/** Safe as an element's content or a double-quoted attribute, in HTML or XML. */
export function escapeHtml(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

function classOf(...classes: (string | false | undefined)[]): string {
  const names = classes.filter(Boolean).join(" ");
  return names && ` class="${names}"`;
}

function element(tag: string, text: string | undefined, className?: string | false): string {
  return text === undefined ? "" : `<${tag}${classOf(className)}>${escapeHtml(text)}</${tag}>`;
}

function tableOf(table: Table): string {
  const isFigure = figureColumns(table);
  // On a phone, a table with too many words to sit side by side becomes a list of its rows.
  const wordsAcross = (row: Cell[]): string[] => row.filter((_, column) => !isFigure[column]).map(textOf);
  const isWordy = table.rows.map(wordsAcross).some((cells) => cells.length > 2 && cells.join("").length > 60);
  const cellOf = (cell: Cell, column: number): string => {
    const text = textOf(cell);
    const tone = typeof cell !== "string" && cell.tone;
    const label = isWordy ? ` data-column="${escapeHtml(table.columns[column])}"` : "";
    return `<td${label}${classOf(isFigure[column] && "figure", tone, /\S{30}/.test(text) && "long")}>${escapeHtml(text)}</td>`;
  };
  const head = table.columns.map((title, column) => element("th", title, isFigure[column] && "figure")).join("");
  const body = table.rows.map((row) => `<tr>${row.map(cellOf).join("")}</tr>`).join("\n");
  const thead = table.columns.some(Boolean) ? `<thead><tr>${head}</tr></thead>` : "";
  return `<div class="scroll"><table${classOf(isWordy && "wordy")}>${element("caption", table.caption)}${thead}<tbody>\n${body}</tbody></table></div>`;
}

const naturalWidth = ({ id }: Chart, drawn: Drawn): number =>
  Number(/ width="([\d.]+)"/.exec(drawn.get(id) ?? "")?.[1]);

function isNarrowChart(block: Block | undefined, drawn: Drawn): boolean {
  return block?.type === "chart" && naturalWidth(block, drawn) <= CHART_WIDTH * 1.15;
}

function chartOf(chart: Chart, drawn: Drawn, isPaired: boolean): string {
  const layout = isNarrowChart(chart, drawn) ? (isPaired ? "paired" : "alone") : "wide";
  const isOpen = layout === "alone" && (chart.table?.rows.length ?? 0) <= MOST_ROWS_BESIDE_A_CHART;
  const label = escapeHtml(`${chart.title}. ${chart.description}`);
  return `<figure class="${layout}" id="${escapeHtml(chart.id)}">
<figcaption>${element("h3", chart.title)}${element("p", chart.description)}</figcaption>
<div class="picture" role="img" aria-label="${label}" style="--natural:${naturalWidth(chart, drawn)}px">${drawn.get(chart.id)}</div>
${chart.table ? `<details${isOpen ? " open" : ""}><summary>The numbers</summary>${tableOf(chart.table)}</details>` : ""}</figure>`;
}

function blockOf(block: Block, drawn: Drawn, isPaired = false): string {
  switch (block.type) {
    case "paragraph":
      return element("p", block.text, block.tone);
    case "list":
      return `<ul>${block.items.map((item) => element("li", item)).join("")}</ul>`;
    case "figures": {
      const items = block.items.map(
        ({ label, value, note }) => element("dt", label) + element("dd", value, "value") + element("dd", note, "note"),
      );
      return `<dl class="figures">${items.map((item) => `<div>${item}</div>`).join("")}</dl>`;
    }
    case "table":
      return tableOf(block);
    case "chart":
      return chartOf(block, drawn, isPaired);
    case "listing":
      return `<pre class="listing">${block.lines.map((line) => element("span", line)).join("\n")}</pre>`;
    case "command": {
      // Each word is kept whole, or a narrow page would break "--trial" between its hyphens.
      const words = block.command.split(" ").map((word) => element("span", word));
      return `<div class="command">${element("p", block.label)}<pre>${words.join(" ")}</pre></div>`;
    }
  }
}

/** On a wide page, a chart stands beside the chart or small table that follows it, as do two small captioned tables. */
function blocksOf(blocks: readonly Block[], drawn: Drawn): string {
  const isHalf = (block: Block | undefined): boolean =>
    block?.type === "table" ? block.columns.length <= MOST_COLUMNS_BESIDE_A_CHART : isNarrowChart(block, drawn);
  const isTitled = (block: Block): boolean => block.type === "table" && !!block.caption;
  const parts: string[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const [block, next] = [blocks[at], blocks[at + 1]];
    if (isHalf(block) && isHalf(next) && (block.type === "chart" || (isTitled(block) && isTitled(next)))) {
      parts.push(`<div class="pair">${blockOf(block, drawn, true)}\n${blockOf(next, drawn, true)}</div>`);
      at++;
    } else parts.push(blockOf(block, drawn));
  }
  return parts.join("\n");
}

/** The page around charts that `drawCharts` has drawn, linking to any `files` that lie beside it. */
export function pageOf(report: Report, drawn: Drawn, files: readonly string[] = []): string {
  const sections = sectionsOf(report).map(
    ({ title, blocks }) => `<section>${element("h2", title)}\n${blocksOf(blocks, drawn)}</section>`,
  );
  const links = files.map((file) => `<a href="${encodeURIComponent(file)}">${escapeHtml(file)}</a>`).join(", ");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${element("title", report.title)}
<style>${STYLES}</style>
</head>
<body>
<header>${element("h1", report.title)}${element("p", report.subtitle, "subtitle")}</header>
<main>
${element("p", report.headline, "headline")}
${blocksOf(report.opening ?? [], drawn)}
${sections.join("\n")}
</main>
<footer>${links && `<p class="files">The data: ${links}.</p>`}<p>${CREDIT}</p></footer>
</body>
</html>
`;
}

/** One page that needs no other file, no network and no script. */
export async function renderHtml(report: Report): Promise<string> {
  return pageOf(report, await drawCharts(report));
}
