import { beforeAll, describe, expect, it } from "vitest";
import { checkSuite } from "../../src/analysis/gate/check.js";
import { recordSuite } from "../../src/analysis/gate/record.js";
import { checkMarkdown, checkReport } from "../../src/report/gate/check.js";
import { renderJunit } from "../../src/report/gate/junit.js";
import { renderHtml } from "../../src/report/render/html.js";
import { renderTerminal } from "../../src/report/render/terminal.js";
import { InputError } from "../../src/scenario/problems.js";
import { coin, duel, suiteOf } from "./support.js";

const NAME = 'Tom & <b>"Jerry"</b> | *x*';

describe("a failed check", () => {
  let outputs: Record<string, string>;

  beforeAll(async () => {
    const baseline = await recordSuite(suiteOf({ "a.yaml": coin(0.25), "b.yaml": duel(), "c\x1b[2J.yaml": duel() }));
    const suite = [
      ...suiteOf({ "a.yaml": coin(0.5, { name: NAME }), "b.yaml": duel() }),
      { file: "d.yaml", error: new InputError({ file: "d.yaml", line: 3, message: "Broken" }) },
    ];
    const check = await checkSuite(suite, { baseline, accept: "potestas baseline suite" });
    const report = checkReport(check);
    outputs = {
      terminal: renderTerminal(report),
      junit: renderJunit(check),
      markdown: checkMarkdown(check),
      html: await renderHtml(report),
    };
  });

  it.each(["terminal", "junit", "markdown", "html"])(
    "tells in %s the scenario, the figure, before and after, and the cause",
    (form) => {
      for (const fact of ["a.yaml", "Caught rate", "25%", "50%", "stages.Yard.chance", "0.25", "3: Broken", "gone"]) {
        expect(outputs[form]).toContain(fact);
      }
      expect(outputs[form]).not.toContain("\x1b");
    },
  );

  it("keeps a name as text", () => {
    for (const form of ["junit", "html"]) expect(outputs[form]).toContain("Tom &amp; &lt;b&gt;&quot;Jerry&quot;");
    for (const form of ["junit", "html", "markdown"]) expect(outputs[form]).not.toContain("<b>");
    expect(outputs.markdown).toContain("\\| \\*x\\*");
  });

  it("counts in JUnit all that did not pass, and skips nothing", () => {
    expect(outputs.junit).toContain('tests="4" failures="2" errors="1"');
    expect(outputs.junit.match(/<(testcase|failure|error|skipped)/g).join("")).toBe(
      "<testcase<failure<testcase<testcase<failure<testcase<error",
    );
  });

  it("says that accepting would drop what is gone", () => {
    expect(outputs.terminal).toContain("Accepting drops 1 gone scenario");
  });

  it("draws before and after, and gives the command that accepts it", () => {
    expect(outputs.html).toMatch(/<svg[\s\S]*75% → 50%[\s\S]*<\/svg>/);
    for (const form of ["terminal", "markdown", "html"])
      expect(outputs[form].replace(/<[^>]+>/g, "")).toContain("potestas baseline suite");
  });
});
