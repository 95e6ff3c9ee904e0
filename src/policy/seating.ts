import type { Seat } from "../rules/challenge/cast.js";
import type { Seating } from "../rules/challenge/challenge.js";
import type { Member } from "../rules/member.js";
import type { Cast } from "../rules/setups.js";
import type { Policy } from "./script.js";

export function seatingOf(cast: Cast & { policies: readonly Policy[] }, early: readonly string[] = []): Seating {
  const seatsOf = (members: Member[]): Seat[] =>
    members.map((member, place) => ({
      member,
      placeInFile: place,
      attacks: member.attacks,
      declaresEarly: early.includes(member.policy),
      likeness: place,
    }));
  return { party: seatsOf(cast.party), opponents: seatsOf(cast.opponents) };
}
