import { simulate } from "../../src/engine/simulate.js";
import { barChart, stackedBars, stackedColumns } from "../../src/report/charts/bars.js";
import { heatmap } from "../../src/report/charts/heatmap.js";
import { lineChart } from "../../src/report/charts/lines.js";
import { command, list, paragraph, section, table } from "../../src/report/document.js";
import { runReport } from "../../src/report/run/report.js";
import { loadScenario } from "../../src/scenario/disk.js";
import { scenarioFromObject } from "../../src/scenario/source.js";

export const AWKWARD_NAMES = [
  "constructor",
  "__proto__",
  "</script><b>&amp;",
  `"it's" \\ a.b[0]`,
  "datum.x || {{y}}",
  "=1+1",
  "*a* | _b_ [c](d)",
  "大戦 Ødo",
];

export const caseNamed = (name) => loadScenario(`test/cases/${name}.yaml`).scenario;

export const scenarioOf = (data) => scenarioFromObject(data).scenario;

export const fighter = (name, more = {}) => ({
  name,
  skills: { melee: 5, evade: 5, endure: 5 },
  attacks: [{ skill: "melee" }],
  ...more,
});

export async function reportOf(scenario, options = {}, more = {}) {
  return runReport({ scenario, result: await simulate(scenario, { trials: 500, ...options }), ...more });
}

export const bareReport = (title, more = {}) => ({
  title,
  headline: "A headline.",
  summary: [],
  sections: [],
  data: {},
  csv: [],
  ...more,
});

export const chartOf = (id, spec) => ({ type: "chart", id, title: id, description: "A chart.", spec });

/** A spec from each builder, with the name in every place that takes text. */
export function specsNaming(name) {
  const axis = { title: name };
  const stacked = { stacks: [{ label: name, values: [1] }], series: [{ label: name }], axis };
  const side = { title: name, labels: [name] };
  return {
    bars: barChart({ bars: [{ label: name, text: name, value: 1, low: 0.5, high: 2, marker: 1 }], axis }),
    stacks: stackedBars(stacked),
    columns: stackedColumns({ ...stacked, title: name }),
    lines: lineChart({
      lines: [{ label: name, points: [{ x: 0, y: 1, low: 0, high: 2 }] }],
      x: axis,
      y: axis,
    }),
    heatmap: heatmap({ columns: side, rows: side, cells: [{ column: 0, row: 0, value: 1, text: name }], legend: axis }),
  };
}

/** A report with the name in every kind of block but a chart. */
export function reportNaming(name) {
  const figures = { type: "figures", items: [{ label: name, value: name, note: name }] };
  const blocks = [paragraph(name), list([name]), table([name], [[name]], name), figures, command(name, name)];
  return bareReport(name, { subtitle: name, headline: name, summary: blocks, sections: [section(name, ...blocks)] });
}
