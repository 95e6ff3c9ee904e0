import type {
  AdventureExplanation,
  ChallengeExplanation,
  CheckExplanation,
  ConcealOdds,
  Explanation,
  SceneExplanation,
  StealthExplanation,
} from "../analysis/explain.js";
import { ROUNDING } from "../analysis/odds.js";
import { rulesBearingOn } from "../analysis/scenes.js";
import { houseRulesIn } from "../scenario/reads/house.js";
import type { AdventureScenario, ChallengeScenario, Scenario, Scene } from "../scenario/scenario.js";
import { type Block, type Cell, NO_FIGURE, paragraph, type Report, section, table } from "./document.js";
import { houseRulesBlocks } from "./house-rules.js";
import { idleRulesWarning } from "./idle-rules.js";
import { formatNeeded, formatShare, plural } from "./numbers.js";
import { countsSection } from "./run/counts.js";
import { policiesList } from "./run/policies.js";
import { ruleValue } from "./run/readings.js";
import { sheetTable } from "./sheets.js";
import { capitalised, listed } from "./text.js";

const percent = (chance: number): string => formatShare(chance, 0);
const signed = (size: number): string => (size > 0 ? `+${size}` : String(size));

/** It is all worth reading on a terminal, so the summary is the whole report. */
export function explainReport(scenario: Scenario, explanation: Explanation): Report {
  const { name, kind, description } = explanation;
  const body =
    kind === "adventure"
      ? adventureBlocks(scenario as AdventureScenario, explanation)
      : sceneBlocks(scenario as Scene, explanation);
  const blocks = [
    ...houseRulesBlocks(explanation.houseRules),
    ...body,
    ...(explanation.sheets ?? []).map(sheetTable),
    rulesTable(scenario),
  ];
  return {
    title: name,
    subtitle: `${capitalised(kind)}, before any dice are rolled`,
    headline: headlineOf(explanation),
    opening: [...(description ? [paragraph(description, "muted")] : []), ...idleRulesWarning(explanation.idleRules)],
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
  const race = formatNeeded(scene.needed);
  if (scene.kind === "challenge") return `The party needs ${race}.`;
  return `${scene.who} needs ${race}, and passes ${percent(scene.chance)} of attempts.`;
}

function sceneBlocks(setup: Scene, scene: SceneExplanation): Block[] {
  if (scene.kind === "challenge") return challengeBlocks(setup as ChallengeScenario, scene);
  return scene.kind === "stealth"
    ? [...stealthBlocks(scene), ...houseNote(setup, "with no uses spent")]
    : [...checkBlocks(scene), ...houseNote(setup, "at the first attempt")];
}

function houseNote(scene: Scene, when: string): Block[] {
  return houseRulesIn(scene).length > 0
    ? [paragraph(`The odds include the house rules as they stand ${when}.`, "muted")]
    : [];
}

const houseBonusText = (bonus?: number): string => (bonus ? ` ${signed(bonus)} house` : "");

function challengeBlocks(scenario: ChallengeScenario, { attacks }: ChallengeExplanation): Block[] {
  const hasExtras = attacks.some(({ wound, wounds }) => wounds !== wound);
  const attackTable = (side: string, caption: string): Block => {
    const rows = attacks
      .filter((odds) => odds.side === side)
      .map((odds) => [
        odds.attacker,
        odds.targets === 1 ? odds.attack : `${odds.attack} ${odds.targets === "all" ? "at all" : `x${odds.targets}`}`,
        odds.cannotResist ? `${odds.target} (cannot resist)` : odds.target,
        odds.activation === null ? NO_FIGURE : percent(odds.activation),
        ...[odds.hit, odds.damage, odds.wound].map(percent),
        ...(hasExtras ? [odds.wounds.toFixed(2)] : []),
      ]);
    if (rows.length === 0) return paragraph(`${caption}: none.`, "warning");
    const columns = ["Attacker", "Attack", "Target", "Activation", "Hit", "Damage", "Wound"];
    return table(hasExtras ? [...columns, "Mean wounds"] : columns, rows, caption);
  };
  return [
    ...countsSection(scenario).blocks,
    attackTable("party", "The party's attacks"),
    attackTable("opponents", "The opponents' attacks"),
    paragraph("Wound is activation x hit x damage, for one target, unassisted, at an ability's first try.", "muted"),
    ...houseNote(scenario, "in round 1, before anybody has declared, and with no uses spent"),
    paragraph("Policies:"),
    policiesList(scenario),
  ];
}

function stealthBlocks({ die, stages }: StealthExplanation): Block[] {
  const rowOf = ({ who, what, cover, roll, hidden, risky }: ConcealOdds): Cell[] => [
    who,
    cover ? `${what} (if noticed)` : what,
    roll
      ? `${roll.houseDie ?? die} ${signed(roll.score)} ${roll.skill}${houseBonusText(roll.houseBonus)}`
      : hidden === 0
        ? "impossible"
        : "none",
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
  const roll = `${who} ${take ? `Takes ${take}` : `rolls ${check.houseDie ?? die}`} with ${skill} ${signed(score)}${check.houseBonus ? ` and ${signed(check.houseBonus)} from house rules` : ""}`;
  const { successes, failures } = check.perAttempt;
  const counts =
    successes + failures > 1 + ROUNDING
      ? ` On average an attempt counts as ${successes.toFixed(2)} successes and ${failures.toFixed(2)} failures.`
      : "";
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
    paragraph(`${roll}, and alone passes ${percent(chanceAlone)} of attempts.${counts}${time}`),
    ...(helpers.length > 0 ? [table(["Helper", "Score", "Difficulty", "Passes", "Gives"], helperRows, "Helpers")] : []),
  ];
}

function adventureBlocks(scenario: AdventureScenario, { steps }: AdventureExplanation): Block[] {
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
      ...sceneBlocks(scenario.steps[at].scene, scene),
    ]),
  ];
}

function rulesTable(scenario: Scenario): Block {
  const rows = rulesBearingOn(scenario).map(({ path, value, source, changed }): Cell[] => [
    path,
    ruleValue(value),
    changed ? { text: `changed (the default is ${source})`, tone: "warning" } : source,
  ]);
  return table(["Rule", "Value", "Source"], rows, "Rules in force");
}
