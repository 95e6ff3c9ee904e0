// The scripted dice must be strict, or the tests of the rules would prove little.
import { expect, it } from "vitest";
import { fight } from "../support/fight.js";
import { bystander, fighter } from "../support/scenarios.js";

it.each([
  ["a roll is missing", [{ Brenna: [15] }], /missing/],
  ["a roll is left over", [{ Brenna: [2, 15] }], /left over/],
  ["a round is left over", [{ Brenna: [15, 15] }, { Brenna: [2] }], /never played/],
])("a script fails if %s", (_, script, message) => {
  expect(() => fight([fighter("Brenna")], [bystander("Rival")], script, { successes: 1 })).toThrow(message);
});
