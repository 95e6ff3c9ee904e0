// The one source of seeds for property tests. See PROPERTY_SEED in vitest.config.ts.
const USUAL_SEED = 1;
const LONGER = 10;

/** The settings for `fc.assert` or `fc.sample`, with this many runs in an ordinary `npm test`. */
export function runs(usual = 100) {
  const seed = process.env.PROPERTY_SEED;
  return seed ? { seed: Number(seed), numRuns: usual * LONGER } : { seed: USUAL_SEED, numRuns: usual };
}
