import type { Participant, Side } from "../rules/challenge/cast.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import type { Chances } from "./chances.js";
import type { Hearing } from "./hearing.js";
import type { ReadyAttack } from "./ready-attacks.js";

/** Whoever decides for one member, and all that they can know. */
export interface Player {
  challenge: Challenge;
  me: Participant;
  enemy: Side;
  hearing: Hearing;
  chances: Chances;
  /** By weapon. */
  attacks: ReadyAttack[];
  chancesOf(participant: Participant): Chances;
  /** How much removing this enemy would help, as its wounds stand. */
  gainFromRemoving(enemy: Participant): number;
}
