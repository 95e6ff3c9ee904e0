import { BALANCE_OPTIONS } from "../analysis/balance/options.js";
import { GRID_OPTIONS } from "../options/shared.js";
import { defineQuestion } from "./question.js";

export const balance = defineQuestion({
  name: "balance",
  operands: "[FILE]",
  summary: "Check the system of importance and tier, with template members or a file's party",
  options: { ...BALANCE_OPTIONS, ...GRID_OPTIONS },
  examples: [
    ["balance", "Check the rules as written"],
    ["balance --rules counts.yaml --tiers heroic,paragon --remove-after minor=1", "Check a saved table, at two tiers"],
    ["balance --skill 10 --set rules.counts.rankBy=count", "Try a change, with the same skill at every tier"],
    ["balance scenarios/crypt.yaml", "See what this party can face"],
  ],
  progressUnit: "cells",
  whenStopped: "rejects",
  async answer(subject, options) {
    const { refuseUnreadByTemplates, templateRuleset } = await import("../analysis/templates/plan.js");
    const [source] = subject.scenarios({ isVaried: true });
    if (source) refuseUnreadByTemplates(source);
    const cast = source
      ? { scenario: source.scenario }
      : { ruleset: templateRuleset(subject.overrides, subject.files) };
    return (await import("../analysis/balance/balance.js")).balance({ ...options, ...cast });
  },
  report: async (result) => (await import("../report/analysis/balance/report.js")).balanceReport(result),
});
