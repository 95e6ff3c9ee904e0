// A trial told as it would be heard at the table. The lines are raw text, for the terminal and the studio alike.
import { unreachableRulesIn } from "../analysis/idle-rules.js";
import { labelsByName } from "../analysis/policy-labels.js";
import type { Declaration, GameEvent, HouseEffect, Roll, Trace } from "../rules/events.js";
import type { Wound } from "../rules/member.js";
import { type Kind, type Needed, type Outcome, PASSING } from "../rules/setups.js";
import type { Scenario } from "../scenario/scenario.js";
import type { Tone } from "./document.js";
import { idleRulesText } from "./idle-rules.js";
import { formatNeeded, formatTerm, plural } from "./numbers.js";
import { capitalised, listed } from "./text.js";

export interface NarrationLine {
  text: string;
  /** How far to indent, from 0. */
  depth: number;
  /** A `heading` opens a step, stage or round. `warning` marks what changes the standing, and `muted` what does not. */
  tone?: Tone | "heading";
}

type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

const ENDINGS: Record<Outcome, string> = {
  win: "a win",
  loss: "a loss",
  draw: "a draw",
  timeout: "a timeout",
  clean: "clean, and never noticed",
  covered: "noticed, but the covers held",
  risky: "a Risky Success",
  caught: "caught",
};

const line = (text: string, tone?: NarrationLine["tone"], depth = 1): NarrationLine => ({
  text,
  depth,
  ...(tone && { tone }),
});
const heading = (text: string): NarrationLine => line(text, "heading", 0);
const woundName = ({ type, result }: Wound): string => `${type} wound (${result})`;
const endingTone = (outcome: Outcome): Tone => (PASSING.includes(outcome) ? "good" : "bad");

/** "14 + 11 melee + 2 bonus = 27". */
function sumOf({ roll, score, skill, bonus = 0 }: Pick<Roll, "roll" | "score" | "skill"> & { bonus?: number }): string {
  return `${roll} ${formatTerm(score)} ${skill}${bonus ? ` ${formatTerm(bonus)} bonus` : ""} = ${roll + score + bonus}`;
}

/** " (Luck: rerolled from 3; Criticals: passes, 1 extra)", or nothing. */
function houseNote({ house = [] }: { house?: HouseEffect[] }): string {
  const notes = house.map(({ rule, die, bonus, rerolled, result, extra }) => {
    const effects = [
      die,
      bonus && formatTerm(bonus).replace(" ", ""),
      rerolled !== undefined && `rerolled from ${rerolled}`,
      result && (result === "pass" ? "passes" : "fails"),
      extra && `${extra} extra`,
    ];
    return `${rule}: ${effects.filter(Boolean).join(", ") || "adds 0"}`;
  });
  return notes.length > 0 ? ` (${notes.join("; ")})` : "";
}

const rolled = (roll: Roll): string => `${sumOf(roll)} against ${roll.difficulty}${houseNote(roll)}`;

/** A roll that passed stands out from one that came to nothing. */
const tried = (what: string, roll: Roll, passed: string, failed: string): NarrationLine =>
  roll.passed ? line(`${what}: ${rolled(roll)}, ${passed}.`) : line(`${what}: ${rolled(roll)}, ${failed}.`, "muted");

function intent(declaration: Declaration): string {
  switch (declaration.action) {
    case "attack": {
      const { targets, attack } = declaration;
      const named = [...new Set(targets)].map((name) => {
        const times = targets.filter((target) => target === name).length;
        return times === 1 ? name : `${name} ${times === 2 ? "twice" : `${times} times`}`;
      });
      return `attack ${listed(named)} with ${attack}`;
    }
    case "treat":
      return `treat the ${woundName(declaration.wound)} on ${declaration.patient}`;
    case "assist":
      return `assist ${declaration.ally}`;
    default:
      return declaration.action;
  }
}

function strikeLines({
  who,
  attack,
  target,
  hit,
  damage,
  cannotResist,
  result,
  wound,
  wounds = 1,
}: EventOf<"strike">): NarrationLine[] {
  // Where players roll, it is the target who rolls, to avoid and then to resist.
  const defends = hit.who !== who;
  const opening = `${who} attacks ${target} with ${attack}${defends ? `, and ${target} rolls to avoid it` : ""}: ${rolled(hit)}`;
  if (result === "miss" || !damage) return [line(`${opening}, a miss.`, "muted")];
  const roll = `${defends ? "To resist" : "Damage"}: ${cannotResist ? `${sumOf(damage)}${houseNote(damage)}, but a minor cannot resist` : rolled(damage)}.`;
  const effect = wound
    ? line(
        `${roll} ${target} takes ${wounds === 1 ? `a ${woundName(wound)}` : `${wounds} ${wound.type} wounds (${wound.result} each)`}.`,
        "warning",
        2,
      )
    : line(`${roll} ${result === "overkill" ? `Wasted: ${target} is already finished.` : "Resisted."}`, "muted", 2);
  return [line(`${opening}, a hit.`), effect];
}

function concealLine({ who, what, cover, roll, result }: EventOf<"conceal">): NarrationLine {
  const attempt = cover ? `${who} falls back on ${what}` : `${who} conceals ${what}`;
  const failure = cover ? "The cover fails" : "Noticed";
  if (result === "stands") return line(`${attempt}: the earlier roll stands.`, "muted");
  if (!roll) return line(`${attempt}: impossible. ${failure}.`, "warning");
  const dice = `${attempt}: ${roll.who === who ? "" : `${roll.who} rolls `}${rolled(roll)}.`;
  if (result === "hidden") return line(`${dice} ${cover ? "The cover holds" : "Unnoticed"}.`);
  return line(`${dice} ${result === "risky" ? "A Risky Success: through, but noticed" : failure}.`, "warning");
}

const EFFECTS = { withdraw: "must withdraw", recover: "recovers from a wound", wound: "takes a wound" };

function houseLine({ rule, who, roll, effect }: EventOf<"house">): NarrationLine {
  const opening = `${rule}: ${who}${roll ? ` rolls ${rolled(roll)}, and` : ""}`;
  return effect ? line(`${opening} ${EFFECTS[effect]}.`, "warning") : line(`${opening} is unaffected.`, "muted");
}

function aftermathLine({ patient, wound, reach, lasting }: EventOf<"aftermath">): NarrationLine {
  const treatment = reach === null ? "nobody is left to treat it" : `Take 20 reaches ${reach}`;
  const text = `The ${woundName(wound)} on ${patient}: ${treatment}, so ${lasting ? "it is a lasting injury" : "it is treated"}.`;
  return line(text, lasting ? "warning" : "muted");
}

/** What must be remembered from earlier events to tell a later one. */
interface Scene {
  kind: Kind;
  needed: Needed;
  /** As last told in this round. Rules after a round have the sides counted twice. */
  standing?: string;
}

function standing({ successes, failures }: Needed, { needed }: Scene): string {
  return `${successes} of ${plural(needed.successes, "success", "successes")}, ${failures} of ${plural(needed.failures, "failure")}`;
}

function linesOf(event: GameEvent, scene: Scene): NarrationLine | NarrationLine[] {
  switch (event.type) {
    case "start": {
      const earlier = event.successes + event.failures > 0 ? ` Earlier wounds make it ${standing(event, scene)}.` : "";
      return line(`The party needs ${formatNeeded(event.needed)}.${earlier}`, undefined, 0);
    }
    case "round":
      scene.standing = undefined;
      return heading(`${scene.kind === "check" ? "Attempt" : "Round"} ${event.round}`);
    case "join":
      return line(`${event.who} joins.`, "warning");
    case "declare": {
      const { who, order, declaration, policy, rule } = event;
      return line(
        `${who} (${order.early ? "early, " : ""}${sumOf(order)}${houseNote(order)}) will ${intent(declaration)}. [${policy}: ${rule}]`,
      );
    }
    case "assist":
      return tried(`${event.who} assists ${event.ally}`, event.roll, "which helps", "no help");
    case "assist-wasted":
      return line(
        `${event.who} cannot assist ${event.ally}, who ${event.why === "too-many-helpers" ? "has helpers enough" : "makes no check to help with"}.`,
        "muted",
      );
    case "activate":
      return tried(`${event.who} activates ${event.attack}`, event.roll, "and it works", "so the action is lost");
    case "strike":
      return strikeLines(event);
    case "treat":
      return tried(
        `${event.who} treats the ${woundName(event.wound)} on ${event.patient}`,
        event.roll,
        "and it is gone",
        "and it stays",
      );
    case "treat-wasted":
      return line(
        `${event.who} cannot treat the ${woundName(event.wound)} on ${event.patient}: ${event.why === "spoiled" ? "an attack spoils the treatment" : "it is already treated"}.`,
        "muted",
      );
    case "leave":
      return line(`${event.who} ${event.why === "removed" ? "is out of the challenge" : "withdraws"}.`, "warning");
    case "house":
      return houseLine(event);
    case "tally": {
      const before = scene.standing;
      scene.standing = standing(event, scene);
      return scene.standing === before ? [] : line(`Now ${scene.standing}.`);
    }
    case "aftermath":
      return aftermathLine(event);
    case "attempt": {
      const how = event.take
        ? `Takes ${event.take}${event.time === 1 ? "" : `, for ${event.time} times as long`}`
        : "rolls";
      const extra = event.roll.house?.reduce((sum, effect) => sum + (effect.extra ?? 0), 0) ?? 0;
      const [passed, failed] =
        extra > 0 ? [`${1 + extra} successes`, `${1 + extra} failures`] : ["a success", "a failure"];
      return tried(`${event.roll.who} ${how}`, event.roll, passed, failed);
    }
    case "stage":
      return [
        heading(event.approach === null ? event.name : `${event.name}: ${event.approach}`),
        line(event.observer === null ? "Nobody is watching." : `The keenest observer is ${event.observer}.`, "muted"),
      ];
    case "stage-skipped":
      return [heading(event.name), line("This does not happen.", "muted")];
    case "conceal":
      return concealLine(event);
    case "caught":
      return line(`${event.who} is caught${event.why === "no-cover" ? ", with no cover to fall back on" : ""}.`, "bad");
    case "step": {
      const carried = event.carried.map((wound) => `a ${woundName(wound)} on ${wound.who}`);
      return [
        heading(`${event.name} (${event.kind})`),
        ...(carried.length > 0 ? [line(`Carried in: ${listed(carried)}.`)] : []),
      ];
    }
    case "step-end":
      return line(`The step ends: ${ENDINGS[event.outcome]}.`, endingTone(event.outcome));
  }
}

/** Marks where a round passes from one phase to the next. */
function phaseLines({ type }: GameEvent, before: GameEvent | undefined): NarrationLine[] {
  if (type === before?.type) return [];
  if (type === "declare") return [line("Declarations, in order:", "muted")];
  if (type === "house") return [line("After the round:", "muted")];
  if (before?.type === "declare") return [line("All at once:", "muted")];
  return type === "aftermath" ? [heading("Aftermath")] : [];
}

/** With the scenario, a built-in policy that it has changed is marked, and so are rules that cannot be reached. */
export function narrate(
  { kind, name, seed, trial, outcome, rounds, events: played }: Trace,
  scenario?: Scenario,
): NarrationLine[] {
  const labels = scenario && labelsByName(scenario);
  const events = played.map((event) =>
    event.type === "declare" ? { ...event, policy: labels?.get(event.policy) ?? event.policy } : event,
  );
  const idle = scenario && idleRulesText(unreachableRulesIn(scenario));
  const scene: Scene = { kind, needed: { successes: 0, failures: 0 } };
  const told = events.flatMap((event, at) => {
    if (event.type === "step") scene.kind = event.kind;
    if (event.type === "start") scene.needed = event.needed;
    const inset = kind === "adventure" && event.type !== "step" && event.type !== "step-end" ? 1 : 0;
    const lines = [...phaseLines(event, events[at - 1]), ...[linesOf(event, scene)].flat()];
    return lines.map((one) => ({ ...one, depth: one.depth + inset }));
  });
  const length =
    kind === "stealth" || kind === "adventure"
      ? ""
      : ` after ${plural(rounds, kind === "check" ? "attempt" : "round")}`;
  return [
    heading(`${name}: trial ${trial}, seed ${seed}`),
    line(`Outcome: ${ENDINGS[outcome]}${length}.`, endingTone(outcome), 0),
    ...(idle ? [line(idle, "warning", 0)] : []),
    ...told,
    heading("Outcome"),
    line(`${capitalised(ENDINGS[outcome])}${length}.`, endingTone(outcome)),
  ];
}
