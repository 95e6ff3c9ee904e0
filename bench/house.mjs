#!/usr/bin/env node
// Measures what house rules cost, on the crypt with one worker. Everyone has armour 2, and each hero has luck 2.
// After `npm run build`, from the project's root:
//   node bench/house.mjs [light] [heavy]
// Both by default. It exits 1 if a target is missed. speed.mjs measures the crypt without house rules.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "yaml";
import { caseFile, plainRate, productRate, runParts, scratchFile, sideBySide, target, whole } from "./measure.mjs";

const CRYPT = caseFile("crypt");

function rateWith(mechanic) {
  const crypt = parse(readFileSync(CRYPT, "utf8"));
  const given = (side, more) => side.map((member) => ({ ...member, skills: { ...member.skills, ...more } }));
  const file = scratchFile(`${mechanic ?? "plain"}.json`, {
    ...crypt,
    party: given(crypt.party, { armour: 2, luck: 2 }),
    opponents: given(crypt.opponents, { armour: 2 }),
    ...(mechanic && { rules: resolve(`scenarios/rules/${mechanic}.yaml`) }),
  });
  return productRate(file, { seconds: 2 });
}

/** These read nothing that changes during a fight. */
function light() {
  const without = rateWith();
  for (const mechanic of ["criticals", "armour"]) {
    const { first, ratio } = sideBySide(rateWith(mechanic), without);
    const line = `${mechanic}: ${ratio.toFixed(2)} of the speed without (required 0.7)`;
    target(`${line}; ${whole(first)} trials a second`, ratio >= 0.7);
  }
}

/** These read each member's wounds or uses. */
function heavy() {
  const plain = plainRate(CRYPT);
  for (const mechanic of ["wound-penalty", "luck"]) {
    const { first, ratio } = sideBySide(rateWith(mechanic), plain);
    const line = `${mechanic}: ${whole(ratio)} times plain.mjs (required 40, goal 170)`;
    target(`${line}; ${whole(first)} trials a second`, ratio >= 40);
  }
}

await runParts({ light, heavy });
