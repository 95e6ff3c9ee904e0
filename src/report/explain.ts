import type {
  AdventureExplanation,
  ChallengeExplanation,
  CheckExplanation,
  ConcealOdds,
  CountExplanation,
  Explanation,
  SceneExplanation,
  StealthExplanation,
} from "../analysis/explain.js";
import { ruleRows } from "../policy/script.js";
import type { RuleInForce } from "../rules/sources.js";
import { type Block, type Cell, NO_FIGURE, paragraph, type Report, section, table } from "./document.js";
import { formatShare, plural } from "./numbers.js";
import { capitalised, listed } from "./text.js";

/** The terms of a sum beyond which its zeros are left out. */
const LONGEST_SUM = 16;

const percent = (chance: number): string => formatShare(chance, 0);
const signed = (size: number): string => (size > 0 ? `+${size}` : String(size));

/** It is all worth reading on a terminal, so the summary is the whole report. */
export function explainReport(explanation: Explanation): Report {
  const { name, kind, description, rules } = explanation;
  const blocks = [
    ...(kind === "adventure" ? adventureBlocks(explanation) : sceneBlocks(explanation)),
    rulesTable(rules),
  ];
  return {
    title: name,
    subtitle: `${capitalised(kind)}, before any dice are rolled`,
    headline: headlineOf(explanation),
    opening: description ? [paragraph(description, "muted")] : [],
    summary: blocks,
    sections: [section("How it works", ...blocks)],
    data: explanation,
    csv: [],
  };
}

function headlineOf(scene: SceneExplanation | AdventureExplanation): string {
  if (scene.kind === "adventure")
    return `The party starts at ${scene.steps[0].name}, of ${plural(scene.steps.length, "step")}.`;
  if (scene.kind === "stealth")
    return `The party must get through ${plural(scene.stages.length, "stage")} without being caught.`;
  const { successes, failures } = scene.needed;
  const race = `${plural(successes, "success", "successes")} before ${plural(failures, "failure")}`;
  if (scene.kind === "challenge") return `The party needs ${race}.`;
  return `${scene.who} needs ${race}, and passes ${percent(scene.chance)} of attempts.`;
}

function sceneBlocks(scene: SceneExplanation): Block[] {
  if (scene.kind === "challenge") return challengeBlocks(scene);
  return scene.kind === "stealth" ? stealthBlocks(scene) : checkBlocks(scene);
}

function countTable(title: string, needed: number, { derived, shares }: CountExplanation): Block {
  const shown = shares.filter(({ adds }) => adds !== 0 || shares.length <= LONGEST_SUM);
  const sum = `${shown.map(({ adds }) => adds).join(" + ") || 0} = ${derived}`;
  return table(
    ["Member", "Importance", "Tier", "Place", "Adds"],
    shown.map(({ name, importance, tier, place, adds }) => [name, importance, tier, String(place), String(adds)]),
    needed === derived ? `${title}: ${sum}` : `${title}: set to ${needed}, where the rules give ${sum}`,
  );
}

function challengeBlocks({ needed, counts, attacks, policies }: ChallengeExplanation): Block[] {
  const attackTable = (side: string, caption: string): Block => {
    const rows = attacks
      .filter((odds) => odds.side === side)
      .map((odds) => [
        odds.attacker,
        odds.targets > 1 ? `${odds.attack} x${odds.targets}` : odds.attack,
        odds.cannotResist ? `${odds.target} (cannot resist)` : odds.target,
        odds.activation === null ? NO_FIGURE : percent(odds.activation),
        ...[odds.hit, odds.damage, odds.wound].map(percent),
      ]);
    if (rows.length === 0) return paragraph(`${caption}: none.`, "warning");
    return table(["Attacker", "Attack", "Target", "Activation", "Hit", "Damage", "Wound"], rows, caption);
  };
  const policyRows = policies.map((policy) => [
    policy.name,
    listed(policy.members, 8),
    ruleRows(policy)
      .flatMap(({ rule, implicit }) => (implicit ? [] : rule))
      .join("; "),
  ]);
  return [
    countTable("Successes needed", needed.successes, counts.successes),
    countTable("Failures allowed", needed.failures, counts.failures),
    attackTable("party", "The party's attacks"),
    attackTable("opponents", "The opponents' attacks"),
    paragraph("Wound is activation x hit x damage, for one target, unassisted, at an ability's first try.", "muted"),
    table(["Policy", "Followed by", "Its rules, in order"], policyRows, "Policies"),
  ];
}

function stealthBlocks({ die, stages }: StealthExplanation): Block[] {
  const rowOf = ({ who, what, cover, roll, hidden, risky }: ConcealOdds): Cell[] => [
    who,
    cover ? `${what} (if noticed)` : what,
    roll ? `${die} ${signed(roll.score)} (${roll.who}'s ${roll.skill})` : hidden === 0 ? "impossible" : "none",
    roll ? String(roll.difficulty) : NO_FIGURE,
    percent(hidden),
    risky > 0 ? percent(risky) : NO_FIGURE,
  ];
  const tables = stages.flatMap(({ name, chance, choose, route, approaches }) =>
    approaches.map((approach) => {
      const hasChoice = approaches.length > 1;
      const taken = route === null ? "picked at random" : route === approach.name ? `taken (${choose})` : "not taken";
      const notes = [
        chance < 1 && `happens ${percent(chance)} of the time`,
        hasChoice && taken,
        approach.observer ? `watched by ${approach.observer}` : "unwatched",
      ];
      return table(
        ["Sneaker", "Conceals", "Roll", "Difficulty", "Hidden", "Risky"],
        approach.conceal.map(rowOf),
        `${name}${hasChoice ? `, ${approach.name}` : ""}: ${notes.filter(Boolean).join(", ")}`,
      );
    }),
  );
  const note =
    "These are fresh rolls. One that passed stands in later stages until an observer is sharper or the modifiers change.";
  return [...tables, paragraph(note, "muted")];
}

function checkBlocks(check: CheckExplanation): Block[] {
  const { who, skill, score, die, take, difficulty, helpers, chanceAlone, timePerAttempt } = check;
  const parts = [
    [difficulty.against ? `Opposed by ${difficulty.against}` : "Base", String(difficulty.base)],
    ...difficulty.modifiers.map(({ label, size }) => [label, signed(size)]),
  ];
  const roll = `${who} ${take ? `Takes ${take}` : `rolls ${die}`} with ${skill} ${signed(score)}`;
  const time = timePerAttempt === 1 ? "" : ` Each attempt takes ${timePerAttempt} times as long.`;
  const helperRows = helpers.map((helper) => [
    helper.name,
    signed(helper.score),
    String(helper.difficulty),
    percent(helper.chance),
    signed(helper.bonus),
  ]);
  return [
    table(["", ""], parts, `Difficulty ${difficulty.total}`),
    paragraph(`${roll}, and alone passes ${percent(chanceAlone)} of attempts.${time}`),
    ...(helpers.length > 0 ? [table(["Helper", "Score", "Difficulty", "Passes", "Gives"], helperRows, "Helpers")] : []),
  ];
}

function adventureBlocks({ steps }: AdventureExplanation): Block[] {
  const rows = steps.map(({ name, party, next, scene }) => {
    const leads = Object.entries(next).map(
      ([outcome, to]) => `${outcome}: ${"step" in to ? to.step : `end (${to.end})`}`,
    );
    return [name, scene.kind, listed(party, 6), leads.join("; ")];
  });
  return [
    table(["Step", "Kind", "Who", "Leads to"], rows, "Steps"),
    ...steps.flatMap(({ name, scene }, at) => [
      paragraph(`Step ${at + 1}, ${name}. ${headlineOf(scene)}`, "good"),
      ...sceneBlocks(scene),
    ]),
  ];
}

function valueText(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return value.join(", ");
  return Object.entries(value)
    .map(([key, part]) => `${key} ${valueText(part)}`)
    .join(", ");
}

function rulesTable(rules: readonly RuleInForce[]): Block {
  const rows = rules.map(({ path, value, source, changed }): Cell[] => [
    path,
    valueText(value),
    changed ? { text: `changed (the default is ${source})`, tone: "warning" } : source,
  ]);
  return table(["Rule", "Value", "Source"], rows, "Rules in force");
}
