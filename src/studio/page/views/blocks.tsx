// A report's blocks as live elements, which keep their focus and their place while the figures change.
import type { ComponentProps, VNode } from "preact";
import { useState } from "preact/hooks";
import { CHART_WIDTH } from "../../../report/charts/theme.js";
import { type Block, type Chart, figureColumns, type Section, type Table, textOf } from "../../../report/document.js";
import { formatCount } from "../../../report/numbers.js";
import { Card } from "../controls/cards.js";
import type { Picking } from "./cells.js";
import { Picture } from "./picture.js";

const ROWS_AT_A_TIME = 100;

function TableView({ table }: { table: Table }): VNode {
  const [room, setRoom] = useState(ROWS_AT_A_TIME);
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
          {table.rows.slice(0, room).map((row, at) => (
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
      {table.rows.length > room && (
        <button type="button" class="link" onClick={() => setRoom(room + ROWS_AT_A_TIME)}>
          Show more of the {formatCount(table.rows.length)} rows
        </button>
      )}
    </div>
  );
}

function ChartView(props: ComponentProps<typeof Picture>): VNode {
  const { id, title, description, table, spec } = props.chart;
  const [showsTable, setShowsTable] = useState(false);
  const isWide = !("width" in spec) || Number(spec.width) > CHART_WIDTH;
  return (
    <figure data-chart={id} class={isWide ? "wide" : ""}>
      <figcaption>
        <h3>{title}</h3>
        <p>{description}</p>
      </figcaption>
      <Picture {...props} />
      {table && (
        <details onToggle={({ currentTarget }) => setShowsTable(currentTarget.open)}>
          <summary>Show the numbers</summary>
          {showsTable && <TableView table={table} />}
        </details>
      )}
    </figure>
  );
}

export function Charts({ charts, picking }: { charts: Chart[]; picking?(chart: Chart): Picking | undefined }): VNode {
  return (
    <div class="charts">
      {charts.map((chart) => (
        <ChartView key={chart.id} chart={chart} picking={picking?.(chart)} />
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
    case "figures":
      return (
        <dl class="figures">
          {block.items.map(({ label, value, note }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>
                <b>{value}</b> <span class="note">{note}</span>
              </dd>
            </div>
          ))}
        </dl>
      );
    // Charts come first in every view, and commands are for the terminal.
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
export function Sections({ sections, opensFirst }: { sections: Section[]; opensFirst?: boolean }): VNode {
  const wordy = sections.filter(({ blocks }) => blocks.some(({ type }) => type !== "chart" && type !== "command"));
  return (
    <div class="sections">
      {wordy.map(({ title, blocks }, at) => (
        <Card key={title} title={title} isOpen={opensFirst && at === 0}>
          <Blocks blocks={blocks} />
        </Card>
      ))}
    </div>
  );
}
