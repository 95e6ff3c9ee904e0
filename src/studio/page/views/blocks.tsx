// A report's blocks as live elements, which keep their focus and their place while the figures change.
import type { ComponentProps, VNode } from "preact";
import { CHART_WIDTH } from "../../../report/charts/theme.js";
import { type Block, type Chart, figureColumns, type Section, type Table, textOf } from "../../../report/document.js";
import { Picture } from "./picture.js";

function TableView({ table }: { table: Table }): VNode {
  const isFigure = figureColumns(table);
  return (
    <div class="scroll">
      <table>
        {table.caption && <caption>{table.caption}</caption>}
        <thead>
          <tr>
            {table.columns.map((title, column) => (
              <th key={column} class={isFigure[column] ? "number" : ""}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row, at) => (
            <tr key={at}>
              {row.map((cell, column) => (
                <td
                  key={column}
                  class={`${isFigure[column] ? "number" : ""} ${typeof cell === "string" ? "" : cell.tone}`}
                >
                  {textOf(cell)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function ChartView(props: ComponentProps<typeof Picture>): VNode {
  const { id, title, description, table, spec } = props.chart;
  const isWide = !("width" in spec) || Number(spec.width) > CHART_WIDTH * 1.15;
  return (
    <figure data-chart={id} class={isWide ? "wide" : ""}>
      <figcaption>
        <h3>{title}</h3>
        <p>{description}</p>
      </figcaption>
      <Picture {...props} />
      {table && (
        <details>
          <summary>Show the numbers</summary>
          <TableView table={table} />
        </details>
      )}
    </figure>
  );
}

export function Charts({
  charts,
  onDrawn,
}: { charts: Chart[] } & Omit<ComponentProps<typeof Picture>, "chart">): VNode {
  return (
    <div class="charts">
      {charts.map((chart) => (
        <ChartView key={chart.id} chart={chart} onDrawn={onDrawn} />
      ))}
    </div>
  );
}

function BlockView({ block }: { block: Block }): VNode | null {
  switch (block.type) {
    case "paragraph":
      return <p class={block.tone}>{block.text}</p>;
    case "list":
      return (
        <ul>
          {block.items.map((item, at) => (
            <li key={at}>{item}</li>
          ))}
        </ul>
      );
    case "table":
      return <TableView table={block} />;
    case "listing":
      return <pre class="listing">{block.lines.join("\n")}</pre>;
    // Charts come first in every view, key figures are in the answer, and commands are for the terminal.
    default:
      return null;
  }
}

export function Blocks({ blocks }: { blocks: readonly Block[] }): VNode {
  return (
    <>
      {blocks.map((block, at) => (
        <BlockView key={at} block={block} />
      ))}
    </>
  );
}

/** The words and tables of each section, folded away. */
export function Sections({ sections }: { sections: Section[] }): VNode {
  const wordy = sections.filter(({ blocks }) =>
    blocks.some(({ type }) => ["paragraph", "list", "table"].includes(type)),
  );
  return (
    <div class="sections">
      {wordy.map(({ title, blocks }) => (
        <details key={title} class="card">
          <summary>
            <span class="name">{title}</span>
          </summary>
          <div class="card-body">
            <Blocks blocks={blocks} />
          </div>
        </details>
      ))}
    </div>
  );
}
