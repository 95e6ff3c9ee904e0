import { explainChallenge } from "../../src/analysis/explain/challenge.js";
import { seatingOf } from "../../src/policy/seating.js";
import { plainChallenges } from "./generate.js";
import { scenarioOf } from "./scenarios.js";

/** Nobody has two choices with the same chance, but for the members of one group. */
function hasNoTies(written) {
  const { attacks } = explainChallenge(scenarioOf(written));
  const chances = attacks.map(({ attacker, wound }) => `${attacker} ${wound}`);
  return (
    new Set(chances).size === chances.length && attacks.every(({ activation }) => activation === null || activation > 0)
  );
}

function inOrderOfSeats(written) {
  const seating = seatingOf(scenarioOf(written));
  const sorted = (side) => {
    const seatOf = ({ name }) => seating[side].findIndex(({ member }) => member.group === name);
    return written[side].toSorted((a, b) => seatOf(a) - seatOf(b));
  };
  return { ...written, party: sorted("party"), opponents: sorted("opponents") };
}

/** Challenges that play the same way if ties are broken by the order of the file. */
export const tieFreeChallenges = plainChallenges.filter(hasNoTies).map(inOrderOfSeats);
