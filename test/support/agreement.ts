import { expect } from "vitest";

/** Standard errors. Chance alone goes past this about once in two million comparisons, whatever the dice. */
const REACH = 5;

/** `referenceTrials` is for an expected rate that was itself sampled. The slack covers counts too rare to be normal. */
export function expectRate(rate, trials, expected, label = "", referenceTrials = Infinity) {
  const scale = 1 / trials + 1 / referenceTrials;
  const pooled = expected + ((rate - expected) * trials) / (trials + referenceTrials);
  const isCertain = pooled <= 0 || pooled >= 1;
  const allowed = isCertain ? 1e-9 : REACH * (Math.sqrt(pooled * (1 - pooled) * scale) + scale);
  expect(Math.abs(rate - expected), `${label}: ${rate} against ${expected}`).toBeLessThanOrEqual(allowed);
}

export function expectMean(mean, trials, expected, deviation, label = "", referenceTrials = Infinity) {
  const scale = 1 / trials + 1 / referenceTrials;
  const allowed = REACH * (deviation * Math.sqrt(scale) + 10 * scale);
  expect(Math.abs(mean - expected), `${label}: ${mean} against ${expected}`).toBeLessThanOrEqual(allowed);
}

export const withoutTiming = ({ timing: _, ...result }) => result;

export const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);

export const upTo = (length) => Array.from({ length }, (_, index) => index);
