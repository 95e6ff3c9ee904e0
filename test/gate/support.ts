import { checkSuite } from "../../src/analysis/gate/check.js";
import { recordSuite } from "../../src/analysis/gate/record.js";
import { fighter, scenarioOf } from "../support/scenarios.js";

/** Is caught just when its one stage happens, so `chance` is its true caught rate. */
export const coin = (chance, more = {}) => ({
  kind: "stealth",
  party: [{ name: "Thief" }],
  opponents: [{ name: "Guard" }],
  stages: [{ name: "Yard", chance, conceal: [{ what: "a lantern", impossible: true }] }],
  ...more,
});

export const duel = (more = {}) => ({ name: "Duel", party: [fighter("Ann")], opponents: [fighter("Bo")], ...more });

/** From written scenarios by file, in order. */
export const suiteOf = (files) =>
  Object.entries(files).map(([file, written]) => ({ file, scenario: scenarioOf(written) }));

/** The verdict on `after` against a baseline of `before`. */
export async function judged(before, after, options = {}, recording = options) {
  const baseline = await recordSuite(suiteOf({ "one.yaml": before }), recording);
  return (await checkSuite(suiteOf({ "one.yaml": after }), { ...options, baseline })).scenarios[0];
}

export const intended = async (written, options = {}) =>
  (await checkSuite(suiteOf({ "one.yaml": written }), options)).scenarios[0];

export const figureOf = ({ figures }, name) => figures.find(({ figure }) => figure === name);

export const viaJson = (data) => JSON.parse(JSON.stringify(data));
