// What a first-time visitor might try. Each suggestion goes straight there.
import type { VNode } from "preact";
import * as z from "zod";
import { OUTCOMES } from "../../../rules/setups.js";
import { Kept } from "../store/kept.js";
import { show } from "../store/navigation.js";
import { pin } from "../store/run.js";
import { lastGood } from "../store/workspace.js";
import { trialChoice } from "./trial.js";

const dismissed = new Kept(2, "dismissed", z.boolean());

export function showWelcome(isWanted: boolean): void {
  dismissed.set("welcome", !isWanted);
}

/** Once the controls are showing. */
function goTo(selector: string): void {
  show("Controls");
  requestAnimationFrame(() => document.querySelector<HTMLElement>(`.controls ${selector}`)?.focus());
}

export function Welcome(): VNode | null {
  const kind = lastGood.value?.source.scenario.kind;
  if (dismissed.get("welcome") || !kind) return null;
  const suggestions: Record<string, false | (() => void)> = {
    "Pin, then move a slider": () => {
      pin(true);
      goTo(":is(input[type=range], summary)");
    },
    "Add a house rule": (kind === "challenge" || kind === "adventure") && (() => goTo(".house input")),
    "Read how it goes wrong": () => {
      trialChoice().value = { outcome: kind === "stealth" ? "caught" : OUTCOMES[kind][1] };
      show("Trial");
    },
    "Find counts for a target": (kind === "challenge" || kind === "check") && (() => show("Tune")),
    "Find the best play": kind === "challenge" && (() => show("Exploit")),
    "Rate a bestiary": () => show("Bestiary"),
  };
  return (
    <section class="welcome" aria-label="Things to try">
      <b>Things to try</b>
      <div>
        {Object.entries(suggestions).map(
          ([label, act]) =>
            act && (
              <button key={label} type="button" onClick={act}>
                {label}
              </button>
            ),
        )}
      </div>
      <button type="button" class="link" onClick={() => showWelcome(false)}>
        Hide
      </button>
    </section>
  );
}
