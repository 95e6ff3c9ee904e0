import type { Values } from "../../options/option.js";
import type { Importance } from "../../rules/member.js";
import type { Range } from "../../scenario/scenario.js";
import { type Target, targetOf } from "../tune/target.js";
import type { EVEN_MATCH_OPTIONS } from "./options.js";

const USUAL = { winRate: "75%", rounds: "3..5" };
/** How long a conflict should last, beside a typical one. */
const LENGTHS = { minor: 0.6, major: 1.6 };

/** By the importance of the conflict. They differ only in their rounds. */
export type Targets = Record<Importance, Target>;

export function targetsOf(options: Values<typeof EVEN_MATCH_OPTIONS>): Targets {
  const { winRate = USUAL.winRate, tolerance, rounds = USUAL.rounds, minorRounds, majorRounds } = options;
  const lasting = (length: typeof rounds): Target =>
    targetOf({ kind: "challenge" }, { winRate, tolerance, rounds: length });
  const typical = lasting(rounds);
  const scaled = (factor: number): Target => {
    const { min, max } = typical.rounds as Range;
    const times = (end: number | null): number | null => end && Number((end * factor).toFixed(2));
    return { ...typical, rounds: { min: times(min), max: times(max) } };
  };
  return {
    minor: minorRounds === undefined ? scaled(LENGTHS.minor) : lasting(minorRounds),
    typical,
    major: majorRounds === undefined ? scaled(LENGTHS.major) : lasting(majorRounds),
  };
}
