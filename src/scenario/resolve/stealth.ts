import type { Approach, Concealment, Stage } from "../../rules/setups.js";
import { LIMITS } from "../limits.js";
import { placeOf, placeOfKey } from "../origins.js";
import { quote, suggest } from "../problems.js";
import { nameKey, readWord } from "../readers.js";
import type { StealthScenario } from "../scenario.js";
import type { WrittenStage, WrittenStealth } from "../schema/scenarios.js";
import type { Context } from "./context.js";
import { refuseRepeats, Spellings } from "./names.js";
import { heading, requireSide, type Table } from "./table.js";

const ROUTES = ["safest", "random"] as const;

export function resolveStealth(written: WrittenStealth, table: Table, context: Context): StealthScenario {
  const { findings, rules } = context;
  const { stages: writtenStages = [] } = written;
  context.skills.use(rules.stealth.skills.sneak, rules.stealth.skills.notice);
  requireSide(written, "opponents", table.opponents, context);
  const example = "Add one, such as `stages: [{ conceal: [{ what: footsteps }] }]`";
  context.require(written, "stages", writtenStages.length > 0, "There are no `stages`", example);
  refuseRepeats(writtenStages, "name", "stage name", findings);

  const reader = new StageReader(table, written.policy?.party ?? "safest", context);
  let combinations = 1;
  const stages = writtenStages.map((one, index) => {
    const stage = reader.stage(one, one.name ?? `Stage ${index + 1}`);
    if (stage.choose === "safest") combinations *= stage.approaches.length || 1;
    const things = "combinations of approaches to find the safest among (`choose` can settle a stage)";
    findings.holdToLimit(placeOf(one, "approaches"), combinations, LIMITS.combinations, things);
    return stage;
  });
  return {
    kind: "stealth",
    ...heading(table),
    rules,
    party: table.party.members,
    opponents: table.opponents.members,
    active: written.active ?? "sneaker",
    stages,
  };
}

class StageReader {
  /** A roll stands for the same thing under the same modifiers, so these are spelt alike from stage to stage. */
  private readonly things = new Spellings();
  private readonly labels = new Spellings();
  private readonly everyone: string[];

  constructor(
    private readonly table: Table,
    private readonly usualRoute: (typeof ROUTES)[number],
    private readonly context: Context,
  ) {
    this.everyone = table.opponents.members.map(({ name }) => name);
  }

  stage(written: WrittenStage, name: string): Stage {
    const { findings } = this.context;
    const observers = this.observers(written, this.everyone);
    const { approaches: ways = [], chance = 1 } = written;
    if (written.approaches && written.conceal) {
      const remedy = "Move `conceal` into each approach";
      findings.add(placeOfKey(written, "conceal"), "A stage has either `conceal` or `approaches`, not both", remedy);
    }
    refuseRepeats(ways, "name", "approach name", findings);
    const isPlain = written.approaches === undefined;
    this.context.require(written, "approaches", isPlain || ways.length > 0, "`approaches` is empty", "Add one");
    const approaches = isPlain
      ? [this.approach(written, name, observers)]
      : ways.map((way) => this.approach(way, way.name, this.observers(way, observers)));
    return { name, chance, approaches, choose: this.choice(written, approaches) };
  }

  private choice(written: WrittenStage, approaches: Approach[]): Stage["choose"] {
    const { choose } = written;
    if (choose === undefined) return this.usualRoute;
    const names = approaches.map(({ name }) => name);
    const index = names.findIndex((name) => nameKey(name) === nameKey(choose));
    const choice = index >= 0 ? index : readWord(choose, ROUTES);
    if (choice === undefined) {
      const remedy = suggest(choose, [...names, ...ROUTES]);
      this.context.findings.add(placeOf(written, "choose"), `This stage has no approach ${quote(choose)}`, remedy);
    }
    return choice ?? this.usualRoute;
  }

  private observers({ observers }: WrittenStage, usual: string[]): string[] {
    if (!observers) return usual;
    return this.table.opponents.pick(observers, "opponent", this.context.findings).map(({ name }) => name);
  }

  private approach(written: WrittenStage, name: string, observers: string[]): Approach {
    const { findings, rules } = this.context;
    const remedy = "Add `conceal: [{ what: footsteps }]`, or `conceal: []` if there is nothing to hide";
    this.context.require(written, "conceal", "conceal" in written, `${quote(name)} has nothing to conceal`, remedy);
    const { conceal: things = [] } = written;
    this.context.grow(observers.length, written);
    refuseRepeats(things, "what", "thing to conceal", findings);
    const conceal = things.map((thing): Concealment => {
      const { onlyIfNoticed = false, risky = false, impossible = false } = thing;
      if (risky && onlyIfNoticed) {
        const message = "A cover cannot be `risky`, since whoever rolls it has been noticed already";
        findings.add(placeOf(thing, "risky"), message, "Remove `risky` or `onlyIfNoticed`");
      }
      const modifiers = Object.entries(thing.modifiers ?? {}).map(([label, size]) => ({
        label: this.labels.of(label),
        size: typeof size === "number" ? size : rules.stealth.ladder[size],
      }));
      return { what: this.things.of(thing.what), modifiers, onlyIfNoticed, risky, impossible };
    });
    return { name, observers, conceal };
  }
}
