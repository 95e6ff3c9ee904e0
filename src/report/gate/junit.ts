import type { SuiteCheck } from "../../analysis/gate/check.js";
import type { ScenarioCheck } from "../../analysis/gate/judge.js";
import type { OutputKind } from "../../scenario/output-file.js";
import { escapeHtml } from "../render/html.js";
import { findingLines, labelOf, limitLines, STATUS_WORDS } from "./words.js";

export const JUNIT_OUTPUT: OutputKind = {
  name: "JUnit report",
  isOwn: (text) => /^<\?xml .*\s+<testsuites name="potestas check"/.test(text),
};

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeHtml(String(value))}"`)
    .join("");
}

function testCase(scenario: ScenarioCheck): string {
  const { status } = scenario;
  const opening = `    <testcase${attributes({ classname: "potestas", name: labelOf(scenario) })}`;
  const limits = limitLines(scenario);
  if (status === "pass" && limits.length === 0) return `${opening}/>`;
  if (status === "pass")
    return `${opening}>\n      <system-out>${limits.map(escapeHtml).join("\n")}</system-out>\n    </testcase>`;
  // Nothing is "skipped", which CI would take for a pass.
  const tag = status === "unreadable" ? "error" : "failure";
  const lines = [...findingLines(scenario, Number.POSITIVE_INFINITY), ...limits];
  const why = attributes({ type: status, message: `${STATUS_WORDS[status].text}: ${lines[0]}` });
  return `${opening}>\n      <${tag}${why}>${lines.map(escapeHtml).join("\n")}</${tag}>\n    </testcase>`;
}

/** A test case for each scenario. */
export function renderJunit({ scenarios, counts }: SuiteCheck): string {
  const [tests, errors] = [scenarios.length, counts.unreadable];
  const totals = attributes({ name: "potestas check", tests, failures: tests - counts.pass - errors, errors });
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${totals}>`,
    `  <testsuite${totals}>`,
    ...scenarios.map(testCase),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}
