import { describe, expect, it } from "vitest";
import { balance, check, compare, explain, load, run, solveFor, sweep } from "../../src/index.js";
import { caseFile } from "../cli/support.js";

const [duel, purse] = [caseFile("duel"), caseFile("purse")];
const QUICK = { workers: 1, method: "exact" };
const rates = ({ cells }) => cells.map(({ winRate }) => winRate);

describe("a path that nothing reads is refused", () => {
  const set = ["rules.stealth.base=3"];
  it.each(
    Object.entries({
      load: () => load(duel, { set }),
      explain: () => explain(duel, { set }),
      run: () => run(duel, { set, ...QUICK }),
      check: () => check(duel, { set, workers: 1 }),
      "a sweep's --set": () => sweep(duel, { set, vary: "successes=1,2", ...QUICK }),
      "--vary": () => sweep(duel, { vary: ["successes=1,2", "rules.stealth.base=1..5"], ...QUICK }),
      "--solve": () => solveFor(duel, { solve: "rules.stealth.base", winRate: 0.5, ...QUICK }),
      "--vs": () => compare(duel, { vs: [set], ...QUICK }),
      "balance without a file": () => balance(null, { set, ...QUICK }),
    }),
  )("by %s", async (_, ask) =>
    expect((async () => ask())()).rejects.toThrow(/Nothing in this scenario uses that rule/),
  );

  it("where the command plays templates in its place", () =>
    expect(balance(duel, { set: ["successes=3"], ...QUICK })).rejects.toThrow(/does not play that part/));

  it("but not if a variant reads it, or another file", async () => {
    const set = ["policies.greedy.rules=[{ do: pass }]"];
    const swept = await sweep(duel, { set, vary: "policy.party=coordinated,greedy", ...QUICK });
    expect(rates(swept)).toEqual([expect.closeTo(0.454034416875, 9), 0]);
    await expect(compare(duel, { set, policies: "greedy", ...QUICK })).resolves.toBeDefined();
    await expect(check([duel, purse], { set: ["rules.stealth.base=3"], workers: 1 })).resolves.toBeDefined();
  });
});

describe("adding to a value", () => {
  it("sweeps from where it stands", async () => {
    const [added, set] = await Promise.all(
      ["failures+=-1..+1", "failures=1..3"].map((vary) => sweep(duel, { vary, ...QUICK })),
    );
    expect(rates(added)).toEqual(rates(set));
  });

  it("solves for how much, which is nothing where the fight is already as wanted", async () => {
    const solved = await solveFor(duel, { solve: "opponents.*.skills.*+=", winRate: "45..46%", ...QUICK });
    expect([solved.current.value, solved.recommendations[0].value]).toEqual([0, 0]);
  });

  it("is never guessed from a plus sign", async () => {
    await expect(sweep(duel, { vary: "failures=+1..+3", ...QUICK })).rejects.toThrow("failures+=1");
    await expect(solveFor(duel, { solve: "failures=1,+2", winRate: 0.5, ...QUICK })).rejects.toThrow("failures+=2");
  });
});
