// Plays the open scenario, beside the pinned one if there is one, and starts again on every change that matters.
import { batch, computed, effect, signal } from "@preact/signals";
import { type Odds, oddsOf } from "../../../analysis/odds.js";
import { type Effect, effectOf } from "../../../analysis/paired/effects.js";
import { summarise } from "../../../engine/kinds.js";
import { Sampler } from "../../../engine/sampler.js";
import type { Scenario } from "../../../scenario/scenario.js";
import type { Result } from "../../../stats/result.js";
import { workforceUntil } from "../work/engines.js";
import { causeOf } from "./cause.js";
import { entry } from "./entries.js";
import { load } from "./project.js";
import { dice, pins } from "./settings.js";
import { type Change, change, lastGood } from "./workspace.js";

/** An edit waits for the blocks that are being played. */
const BLOCK_MS = 20;
const SHOW_EVERY_MS = 70;
/** A figure from fewer trials would only flicker, so it is shown only where they are slow to come. */
const FEWEST_SHOWN = 1000;
const SLOW_TO_COME_MS = 25;

const pinnedProject = computed(() => pins.get(entry.value.id));
const pinned = computed(() => pinnedProject.value && load(pinnedProject.value).source?.scenario);

export const isPinned = computed(() => pinned.value !== undefined);

export function pin(isWanted: boolean): void {
  pins.set(entry.value.id, isWanted ? lastGood.value?.project : undefined);
}

/** Makes a change whose effect is the point of it. If nothing is pinned, the scenario as it was is pinned. */
export function tryBesidePin(changes: Change[]): boolean {
  const before = lastGood.value?.project;
  return batch(() => {
    const isMade = change(changes);
    if (isMade && !isPinned.value) pins.set(entry.value.id, before);
    return isMade;
  });
}

export interface Figures {
  id: string;
  /** What `wanted` was when these were begun. */
  of: string;
  scenario: Scenario;
  result: Result;
  /** The pinned scenario, on the same luck, and how this one differs. No `effect` if the two are the same. */
  pin?: { odds: Odds; effect?: Effect };
}

export const figures = signal<Figures | undefined>(undefined);
export const failure = signal<string | undefined>(undefined);

/** As text, so that an edit to a comment starts nothing again. */
export const wanted = computed(() =>
  JSON.stringify([entry.value.id, lastGood.value?.source.scenario, pinned.value, dice.value]),
);

async function play(scenario: Scenario, signal: AbortSignal): Promise<void> {
  const [{ id }, of, { seed, trials }] = [entry.peek(), wanted.peek(), dice.peek()];
  const reference = pinned.peek()?.kind === scenario.kind ? pinned.peek() : undefined;
  const differs = reference !== undefined && JSON.stringify(reference) !== JSON.stringify(scenario);
  const workforce = workforceUntil(signal);
  const started = performance.now();
  let shownAt: number | undefined;

  const show = (): void => {
    const now = performance.now();
    const isEarly =
      shownAt === undefined
        ? sampler.trials < FEWEST_SHOWN && now - started < SLOW_TO_COME_MS
        : now - shownAt < SHOW_EVERY_MS;
    if (signal.aborted || (isEarly && sampler.trials < trials)) return;
    shownAt = now;
    const [first, tally = first] = sampler.tallies;
    const timing = { simulateSeconds: (now - started) / 1000, workers: workforce.size };
    const result = summarise(scenario, tally, { method: "sample", seed, partial: sampler.trials < trials, timing });
    const effect = differs ? effectOf(scenario.kind, "sample", first, tally, 1) : undefined;
    figures.value = {
      id,
      of,
      scenario,
      result,
      pin: reference && { odds: oddsOf(scenario.kind, "sample", first), effect },
    };
  };
  const options = { seed, workforce, signal, blockMs: BLOCK_MS, onBlock: show };
  const sampler: Sampler = new Sampler(differs ? [reference, scenario] : [scenario], options);
  await sampler.extendTo(trials);
}

const tries = signal(0);

export function playAgain(): void {
  tries.value++;
}

export function keepPlaying(): void {
  effect(() => {
    const stale = new AbortController();
    const scenario = tries.value >= 0 && wanted.value && lastGood.peek()?.source.scenario;
    failure.value = undefined;
    if (scenario) {
      play(scenario, stale.signal).catch((error) => {
        if (!stale.signal.aborted) failure.value = causeOf(error);
      });
    }
    return () => stale.abort();
  });
}
