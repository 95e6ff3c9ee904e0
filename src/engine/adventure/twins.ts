import { helpersIn } from "../../rules/attempts.js";
import type { AdventureScenario } from "../../scenario/scenario.js";
import { likenessesOn } from "../challenge/member-figures.js";

/** For each member of the party, the places of all who play the same part as it does in every step, its own included. */
export function twinsThroughout({ party, steps }: AdventureScenario): number[][] {
  const parts = party.map((): unknown[] => []);
  for (const { scene } of steps) {
    const likenesses = scene.kind === "challenge" ? likenessesOn(scene, "party") : [];
    const hands = scene.kind === "check" ? [scene.party[0], ...helpersIn(scene)] : [];
    for (const [index, { name }] of party.entries()) {
      const place = scene.party.findIndex((member) => member.name === name);
      // A check or a stealth attempt can feel a member's wounds only through a house rule.
      const isInCheck = hands.includes(scene.party[place]);
      parts[index].push(place < 0 ? "away" : scene.kind === "challenge" ? likenesses[place] : isInCheck && place === 0);
    }
  }
  const keys = parts.map((own, index) => `${own} ${party[index].wounds.length}`);
  return keys.map((key) => [...keys.keys()].filter((other) => keys[other] === key));
}
