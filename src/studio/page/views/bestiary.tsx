// Rates one roster against another under the open scenario's rules, and opens any cell as a fight.
import type { VNode } from "preact";
import type { RosterEntry } from "../../../analysis/rate/cast.js";
import type { RatedFight } from "../../../analysis/rate/creatures.js";
import type { RateResult } from "../../../analysis/rate/rate.js";
import { scenarioOfFight } from "../../../analysis/rate/scenario.js";
import { rate } from "../../../questions/rate.js";
import { chartedParts } from "../../../report/analysis/rate/charts.js";
import type { HeatmapCell } from "../../../report/charts/heatmap.js";
import type { Chart } from "../../../report/document.js";
import { listed } from "../../../report/text.js";
import { SIDES } from "../../../rules/member.js";
import { splitTab } from "../../../scenario/files.js";
import type { Scenario } from "../../../scenario/scenario.js";
import { folderOf } from "../../shelf.js";
import { isSameName } from "../controls/names.js";
import { namedRosters, reachOfOpen } from "../controls/reach.js";
import { SheetButton } from "../controls/rosters.js";
import { entries, entry, open } from "../store/entries.js";
import { pathsOfKind } from "../store/kinds.js";
import { show } from "../store/navigation.js";
import { notice } from "../store/notice.js";
import { ownRuleset, under } from "../store/own-rules.js";
import { pathFrom } from "../store/project.js";
import { startNew, texts } from "../store/workspace.js";
import { edited } from "../text/edit.js";
import type { Picking } from "./cells.js";
import { entriesIn } from "./form.js";
import { underOwnRules } from "./own-rules.js";
import { QuestionView } from "./question.js";

/** The command takes the bestiary as an operand, and the form as one more field. */
const BESTIARY_FIELD = {
  name: "bestiary",
  label: "Creatures",
  help: "The roster to rate",
  control: { type: "path" },
  repeats: false,
  isRequired: true,
} as const;

/** Rosters with these names are chosen to begin with. */
const USUAL_NAMES = { bestiary: /(^|[/#])bestiary[^/#]*$/i, party: /(^|[/#])heroes[^/#]*$/i };

/** It plays by the default rules, and has the example bestiary beside it. */
const PLAIN_EXAMPLE = "examples/crypt.yaml";

/** The open scenario's rules, for a fight of these members. A scenario's own house rules may name nobody else. */
function rulesAmong(present: string[]): object | undefined {
  const rules = ownRuleset();
  const house = (under(rules, "house") ?? {}) as Record<string, Record<string, unknown> | null>;
  for (const [name, rule] of Object.entries(house)) {
    if (!rule?.for) continue;
    const isHere = (who: string): boolean => [...SIDES, ...present].some((one) => isSameName(one, who));
    const here = ([rule.for].flat() as string[]).filter(isHere);
    house[name] = here.length > 0 ? { ...rule, for: here } : null;
  }
  return rules;
}

/** A cell is a mean over parties, so its fight is played by the party that comes nearest to that. */
function openFight(result: RateResult, fight: RatedFight): void {
  const { id, path, folder } = entry.value;
  const gaps = fight.byParty.map((winRate) => Math.abs(winRate - fight.winRate));
  const { played = [] } = result.parties.find(({ size }) => size === fight.partySize) ?? {};
  const { heroes } = played[gaps.indexOf(Math.min(...gaps))];
  const beside = (roster: RosterEntry): RosterEntry => ({ ...roster, file: pathFrom(path, roster.file) });
  const rosters = { bestiary: beside(result.rosters.bestiary), party: beside(result.rosters.party) };
  const written = {
    ...scenarioOfFight({ ...result, rosters }, fight, heroes),
    rules: rulesAmong([fight.creature, ...heroes]),
  };
  const text = Object.entries(written).reduce(
    (sofar, [key, set]) => (set === undefined ? sofar : edited(sofar, { path: [key], set })),
    "name: A fight\n",
  );
  const stem = `${fight.count}-${fight.creature}`.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");
  const earlier = entries.value.find((one) => one.folder.id === folder.id && texts.value[one.path] === text);
  if (earlier) open(earlier.id);
  else startNew(`${folderOf(path)}${stem}.yaml`, text, folder);
  show("Result");
  const goBack = (): void => {
    open(id);
    show("Bestiary");
  };
  const why = played.length > 1 ? `, who come nearest to the mean of the ${played.length} parties` : "";
  notice.value = { text: `The party is ${listed(heroes)}${why}.`, action: ["Back to the bestiary", goBack] };
}

function pickingIn(result: RateResult, chart: Chart): Picking | undefined {
  const [, size, part] = /^party-of-(\d+)(.*)$/.exec(chart.id) ?? [];
  const creatures = chartedParts(result).find(({ id }) => id === part)?.creatures;
  if (!creatures) return undefined;
  const fightAt = ({ column, row }: HeatmapCell): RatedFight =>
    result.fights.filter(({ creature, partySize }) => creature === creatures[row].name && partySize === +size)[column];
  return {
    nameOf: ({ column, row }) => `${column + 1} × ${creatures[row].name}`,
    onPick: (cell) => openFight(result, fightAt(cell)),
  };
}

/** As the form's field would have them: the attacks that the scenario gives to these spreadsheets. */
function attacksOf(paths: unknown[]): string {
  const attacks = namedRosters(reachOfOpen()).flatMap(({ path, attacks = [] }) =>
    paths.includes(path) ? attacks : [],
  );
  const typed = attacks.map(({ skill, type }) => (type ? `${skill}:${type}` : skill));
  return [...new Set(typed)].join(",");
}

export function BestiaryView({ scenario }: { scenario: Scenario }): VNode {
  const rosters = pathsOfKind(texts.value, "roster").toSorted((a, b) => a.split("/").length - b.split("/").length);
  const [usualBestiary, usualParty] = Object.values(USUAL_NAMES).map((name) => rosters.find((one) => name.test(one)));
  const { bestiary = usualBestiary, party = usualParty } = entriesIn(rate.name);
  const example = entries.value.find(({ id }) => id === PLAIN_EXAMPLE && entry.value.folder.id !== "examples");
  const lacking = (
    <>
      Choose a roster of creatures and one of heroes, or drop their spreadsheets on the page.
      <span class="toolbar">
        <SheetButton />
        {example && (
          <button type="button" onClick={() => open(example.id)}>
            Rate the example bestiary
          </button>
        )}
      </span>
    </>
  );
  return (
    <QuestionView<RateResult>
      question={rate}
      operands={[BESTIARY_FIELD]}
      leading={["bestiary", "party", "sizes"]}
      choices={{ bestiary: rosters, party: rosters }}
      presets={{ bestiary: usualBestiary, party: usualParty, attacks: attacksOf([bestiary, party]) || undefined }}
      about={{ ...underOwnRules(), paths: [`${bestiary}`] }}
      // A roster may build on any other.
      inputs={[scenario.rules, rosters.map((one) => texts.value[splitTab(one).path])]}
      lacking={bestiary && party ? undefined : lacking}
      actions={() => <span class="muted">Click any cell to open it as a fight.</span>}
      picking={pickingIn}
    />
  );
}
