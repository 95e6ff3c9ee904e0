import { type Block, figureColumns, type Report, sectionsOf, type Table, textOf } from "../document.js";
import { printable } from "../text.js";

/** Backslashes do not stop GitHub from notifying an @name or linking a #12, but a code span does. */
const MARKUP = /(?<![\w@#-])(?:@[\w-]+|#\d+)|[\\`*_[\]<>|~&$#@]|:(?=\/\/|[\w+-]+:)|(?<=www)\./gi;

/** Text that reads the same after GitHub has rendered it. */
export function markdownText(text: string): string {
  return printable(text)
    .trim()
    .replace(MARKUP, (found) => (found.length > 1 ? `\`${found}\`` : `\\${found}`))
    .replace(/^[-+=]+(?![\d.])|(?<=^\d+)[.)](?= |$)/, "\\$&");
}

function tableOf(table: Table): string {
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const lines = [
    line(table.columns.map(markdownText)),
    line(figureColumns(table).map((isFigure) => (isFigure ? "--:" : "---"))),
    ...table.rows.map((row) => line(row.map((cell) => markdownText(textOf(cell))))),
  ];
  return [...(table.caption ? [`**${markdownText(table.caption)}**`, ""] : []), ...lines].join("\n");
}

function blockOf(block: Block): string {
  switch (block.type) {
    case "paragraph":
      return `${block.tone === "warning" ? "> " : ""}${markdownText(block.text)}`;
    case "list":
      return block.items.map((item) => `- ${markdownText(item)}`).join("\n");
    case "figures":
      return block.items
        .map(({ label, value, note }) => `- ${markdownText(`${label}: ${value}${note ? ` (${note})` : ""}`)}`)
        .join("\n");
    case "table":
      return tableOf(block);
    case "chart": {
      const caption = `**${markdownText(block.title)}.** ${markdownText(block.description)}`;
      return block.table ? `${caption}\n\n${tableOf(block.table)}` : caption;
    }
    case "listing":
      // Indented, so that no line of it can close a fence.
      return block.lines.map((line) => `    ${printable(line)}`).join("\n");
    case "command": {
      const text = printable(block.command);
      const fence = (text.match(/`{3,}/g) ?? []).reduce(
        (longest, run) => (run >= longest ? `${run}\`` : longest),
        "```",
      );
      return `${block.label ? `${markdownText(block.label)}\n\n` : ""}${fence}sh\n${text}\n${fence}`;
    }
  }
}

export function markdownBlocks(blocks: readonly Block[]): string {
  return `${blocks.map(blockOf).join("\n\n")}\n`;
}

/** The whole report, with each chart's table in place of its picture. */
export function renderMarkdown(report: Report): string {
  const parts = [
    `# ${markdownText(report.title)}`,
    markdownText(report.subtitle ?? ""),
    `**${markdownText(report.headline)}**`,
    ...(report.opening ?? []).map(blockOf),
    ...sectionsOf(report).flatMap(({ title, blocks }) => [`## ${markdownText(title)}`, ...blocks.map(blockOf)]),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}
