import type { Participant } from "../rules/challenge/cast.js";
import type { Challenge } from "../rules/challenge/challenge.js";
import type { Forecaster } from "./forecaster.js";
import type { TieBreak } from "./outlook.js";

/** Settles which of two equally easy targets to take. */
export class Threats {
  constructor(_challenge: Challenge, _forecaster: Forecaster) {}

  readonly gainFromRemoving = (_enemy: Participant): number => 0;

  readonly compare: TieBreak = (a, b) => a.place - b.place;
}
