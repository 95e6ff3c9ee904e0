// Why nothing reads a path, and the one that was probably meant.
import { SIDES } from "../../rules/member.js";
import { isMap } from "../origins.js";
import { nearest, quote, suggest } from "../problems.js";
import { rulesRead, sheetsRead } from "../reads/parts.js";
import { type Scenario, scenesOf } from "../scenario.js";
import type { Target } from "./setter.js";

interface Explanation {
  message: string;
  remedy: string;
}

export function whyUnread({ path, typed }: Target, scenario: Scenario): Explanation {
  const [first, second, third, fourth] = path[0] === "steps" ? path.slice(2) : path;
  if (first === "rules" && second === "house" && third !== undefined) return ofHouseRule(`${third}`, scenario);
  if (first === "rules") return ofRule(path.join("."), scenario);
  if (first === "policies" && second !== undefined) return ofPolicy(`${second}`, typed, scenario);
  const side = SIDES.find((one) => one === first);
  if (side && third === "skills" && fourth !== undefined) return ofSkill(`${fourth}`, typed, path, scenario);
  const hasMembers = scenesOf(scenario).some(({ kind }) => kind === "challenge");
  if ((first === "policy" || first === "importance") && hasMembers) {
    const members = `${SIDES.find((one) => one === second) ?? "party"}.*.${first}`;
    const message = `Every member has ${first === "policy" ? "a" : "an"} ${first} of their own, so this changes nothing`;
    return { message, remedy: `To change theirs, set ${members}` };
  }
  return {
    message: `Nothing in this ${scenario.kind === "stealth" ? "stealth scene" : scenario.kind} reads it, so it would change nothing`,
    remedy: "Leave it out. `potestas explain` shows what the scenario does read",
  };
}

function pathsIn(value: unknown, path: string): string[] {
  if (!isMap(value)) return value === undefined ? [] : [path];
  return Object.entries(value).flatMap(([key, part]) => pathsIn(part, `${path}.${key}`));
}

function ofRule(path: string, scenario: Scenario): Explanation {
  const read = [...new Set(scenesOf(scenario).flatMap((scene) => pathsIn(rulesRead(scene), "rules")))];
  const withinSection = (one: string): string => one.split(".").slice(2).join(".");
  const meant = nearest(withinSection(path), read.map(withinSection));
  const likely = read.find((one) => withinSection(one) === meant);
  const sections = [...new Set(read.map((one) => one.split(".", 2).join(".")))];
  return {
    message: "Nothing in this scenario uses that rule, so it would change nothing",
    remedy: likely ? `Did you mean ${likely}?` : `Leave it out. The rules that it uses are in ${sections.join(", ")}`,
  };
}

function ofHouseRule(name: string, { rules: { house = {} } }: Scenario): Explanation {
  if (Object.hasOwn(house, name)) {
    return {
      message: `The house rule ${quote(name)} cannot apply in this scenario, so this changes nothing`,
      remedy: "Leave it out, or look at the rule's `check` and `for`",
    };
  }
  return {
    message: `No house rule called ${quote(name)} could apply in this scenario, so this changes nothing`,
    remedy: suggest(name, Object.keys(house)),
  };
}

function ofPolicy(name: string, typed: string, scenario: Scenario): Explanation {
  const played = scenesOf(scenario).flatMap((scene) => (scene.kind === "challenge" ? scene.policies : []));
  const other = played.find((policy) => "script" in policy && policy.name !== name);
  const likely = other && typed.replace(/(?<=policies\.)[^.]+/i, () => other.name);
  return {
    message: `Nobody plays the policy ${quote(name)}, so this changes nothing`,
    remedy: `${likely ? `Did you mean ${likely}? ` : ""}To have the party play it, also set policy.party=${name}`,
  };
}

function ofSkill(skill: string, typed: string, path: Target["path"], scenario: Scenario): Explanation {
  const [side, place] = path.slice(-4) as ["party" | "opponents", number];
  const cast = path[0] === "steps" ? scenesOf(scenario)[path[1] as number] : scenario;
  const group = [...new Set(cast[side].map((member) => member.group))][place];
  const sheets = scenesOf(scenario).flatMap((scene) => [...sheetsRead(scene)]);
  const read = [...new Set(sheets.flatMap(([member, scores]) => (member.group === group ? Object.keys(scores) : [])))];
  const meant = nearest(skill, read);
  const likely = `${typed.slice(0, typed.toLowerCase().lastIndexOf(".skills."))}.skills.${meant}`;
  const choices = read.length > 0 ? `Use one that is read: ${read.join(", ")}` : "Leave it out: they make no roll here";
  return {
    message: `Nothing reads the skill ${quote(skill)} of ${quote(group)}, so it would change nothing`,
    remedy: meant ? `Did you mean ${likely}?` : choices,
  };
}
