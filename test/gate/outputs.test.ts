import { beforeAll, describe, expect, it } from "vitest";
import { checkSuite } from "../../src/analysis/gate/check.js";
import { recordSuite } from "../../src/analysis/gate/record.js";
import { checkMarkdown, checkReport } from "../../src/report/gate/check.js";
import { renderJunit } from "../../src/report/gate/junit.js";
import { renderHtml } from "../../src/report/render/html.js";
import { renderTerminal } from "../../src/report/render/terminal.js";
import { InputError } from "../../src/scenario/problems.js";
import { parseTolerance } from "../../src/scenario/tolerance.js";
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

describe("the limits of a check that passes", () => {
  const textsOf = async (before, after, recording = {}) => {
    const baseline = await recordSuite(suiteOf(before), recording);
    const check = await checkSuite(suiteOf(after), { baseline });
    expect(check.passed).toBe(true);
    return [renderTerminal(checkReport(check)), checkMarkdown(check), renderJunit(check)].map((text) =>
      text.replace(/\s+/g, " "),
    );
  };

  it("name every scenario with a wide tolerance, its own or the suite's", async () => {
    const suite = { "wide.yaml": coin(0.5), "tight.yaml": coin(0.5, { tolerance: { rate: "5%" } }) };
    for (const text of await textsOf(suite, suite, { tolerance: { rate: 0.5 } })) {
      expect(text.match(/tolerance is wide/g)).toHaveLength(1);
      expect(text).toMatch(/wide\.yaml[^.]*Its tolerance is wide: it may move by 50 points/);
    }
  });

  it("say that an edit has widened a tolerance, or changed what is expected", async () => {
    const edited = coin(0.5, { tolerance: { rate: "3%" }, expect: { caughtRate: "..90%" } });
    for (const text of await textsOf({ a: coin(0.5, { expect: { caughtRate: "..60%" } }) }, { a: edited })) {
      expect(text).toMatch(/now allows 3 points.*held to 1 point.*expect.* has changed/);
    }
  });
});

it("says what to do about an undecided scenario", async () => {
  const advice = async (options) => {
    const suite = suiteOf({ a: coin(0.5, { expect: { caughtRate: "50%.." } }) });
    return checkMarkdown(await checkSuite(suite, { method: "sample", ...options }));
  };
  expect(await advice({ maxTrials: 100 })).toMatch(/stopped early by --max-trials/);
  expect(await advice({})).toMatch(/Widen the range[\s\S]*--method exact/);
});

it("refuses a bare tolerance above 0.05, in a file or a flag", () => {
  for (const text of ["0.5", "0.051", "1", "5e-1"]) {
    expect(() => parseTolerance(text)).toThrow("0.5% or 50%");
    for (const key of ["rate", "rounds"]) {
      expect(() => suiteOf({ a: duel({ tolerance: { [key]: Number(text) } }) })).toThrow("0.5% or 50%");
    }
  }
  expect(["0.05", "0.5%", "50%", "1/10"].map(parseTolerance)).toEqual([0.05, 0.005, 0.5, 0.1]);
});
