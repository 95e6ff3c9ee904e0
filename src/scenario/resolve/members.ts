import { DEFAULT_POLICY } from "../../policy/built-in.js";
import type { Attack, Circumstance, Importance, Member, SideName } from "../../rules/member.js";
import { LIMITS } from "../limits.js";
import { isDamaged, placeOf, sheetOf } from "../origins.js";
import { quote, suggest } from "../problems.js";
import { nameKey } from "../readers.js";
import type { WrittenAttack, WrittenMember, WrittenModifiers } from "../schema/members.js";
import { skillColumnsOf } from "../sheets/summary.js";
import { type Context, sizeOf } from "./context.js";
import { refuseRepeats, Side } from "./names.js";
import { followLike, nameOf, type Roster } from "./rosters.js";

/** A resolved member has some ten values besides those written. */
function weightOf(entry: WrittenMember): number {
  return 10 + sizeOf(entry);
}

/** Members before any scene has given them an importance, a policy or enemies. */
export class Company extends Side {
  private skillNames?: Set<string>;

  constructor(
    members: Member[],
    hasGaps: boolean,
    /** What each group was made from, with `like` followed. */
    readonly entries: ReadonlyMap<string, WrittenMember>,
  ) {
    super(members, hasGaps);
  }

  entryOf({ group }: Member): WrittenMember {
    return this.entries.get(group) as WrittenMember;
  }

  get weight(): number {
    return this.members.reduce((sum, member) => sum + weightOf(this.entryOf(member)), 0);
  }

  /** Those on anybody's sheet. A spreadsheet's column counts even where it is blank. */
  get skills(): ReadonlySet<string> {
    this.skillNames ??= new Set([
      ...[...this.entries.values()].flatMap(({ skills = {} }) => Object.keys(skills)),
      ...[...new Set([...this.entries.values()].map(sheetOf))].flatMap(skillColumnsOf),
    ]);
    return this.skillNames;
  }

  only(members: Member[]): Company {
    return new Company(members, this.hasGaps || members.length === 0, this.entries);
  }

  /** The conflict's importance is that of every member who states none. */
  withImportance(importance: Importance): Member[] {
    return this.members.map((member) => ({ ...member, importance: this.entryOf(member).importance ?? importance }));
  }
}

/** The members listed under `key`. None may have the name of one of the `others`. */
export function companyOf(
  holder: Partial<Record<SideName, WrittenMember[]>>,
  key: SideName,
  rosters: Roster[],
  others: Side[],
  context: Context,
): Company {
  const { findings, library } = context;
  const written = holder[key] ?? [];
  const members: Member[] = [];
  const entries = new Map<string, WrittenMember>();
  const taken = new Set<string>();
  for (const { skills } of rosters) context.skills.declare(skills);
  for (const own of written) {
    const entry = followLike(own, rosters, library);
    const group = entry && nameOf(entry, library);
    if (!entry || group === undefined) continue;
    const { count = 1 } = entry;
    findings.holdToLimit(placeOf(entry, "count"), members.length + count, LIMITS.members, `members in \`${key}\``);
    context.grow(count * weightOf(entry), own);
    const names = count === 1 ? [group] : Array.from({ length: count }, (_, index) => `${group} ${index + 1}`);
    const claimed = [group, ...names];
    const repeated = claimed.find((name) => taken.has(nameKey(name)) || others.some((side) => side.find(name)));
    if (repeated !== undefined) {
      const remedy = "Give each member, on either side, a name of its own, or use `count` for several alike";
      findings.add(placeOf(own, "name"), `Duplicate member name ${quote(repeated)}`, remedy);
    }
    const member = memberOf(entry, group, context);
    if (entry.skills) context.skills.addScores(group, entry.skills, own.skills, sheetOf(entry));
    if (repeated !== undefined) continue;
    for (const name of claimed) taken.add(nameKey(name));
    for (const name of names) members.push({ ...member, name });
    entries.set(group, entry);
  }
  return new Company(members, isDamaged(holder, key) || entries.size < written.length, entries);
}

export function memberOf(entry: WrittenMember, group: string, context: Context): Member {
  const { attacks = [], wounds = [] } = entry;
  refuseRepeats(attacks, "name", "attack name", context.findings);
  const taken = new Set(attacks.flatMap(({ name }) => (name === undefined ? [] : nameKey(name))));
  const defaultName = (skill: string, nth = 1): string => {
    const name = nth === 1 ? skill : `${skill} ${nth}`;
    if (taken.has(name)) return defaultName(skill, nth + 1);
    taken.add(name);
    return name;
  };
  return {
    name: group,
    group,
    importance: entry.importance ?? "typical",
    tier: entry.tier ?? "heroic",
    skills: { ...entry.skills },
    attacks: attacks.map((attack) => attackOf(attack, attack.name ?? defaultName(attack.skill), entry, context)),
    policy: DEFAULT_POLICY,
    removeAfter: entry.removeAfter ?? null,
    joins: entry.joins ?? 1,
    wounds: wounds.map(({ type = "physical", result }) => ({ type, result })),
  };
}

function attackOf(written: WrittenAttack, name: string, owner: WrittenMember, context: Context): Attack {
  const { findings, rules } = context;
  const { skill, damage = skill, type = "physical", ability } = written;
  const against = written.against ?? rules.challenge.skills.avoid[type];
  const { skills = {}, tier = "heroic" } = owner;
  const who = quote(owner.name ?? "");
  context.skills.use(against);
  for (const key of ["skill", "damage"] as const) {
    const needed = written[key];
    if (needed === undefined) continue;
    if (Object.hasOwn(skills, needed)) context.skills.use(needed);
    else if (sheetOf(owner)?.columns.some(({ key, faults }) => key === needed && faults.length > 0)) {
      // Its column was taken for text, and the cells that made it so are the fault to report.
      context.skills.use(needed);
    } else if (!isDamaged(skills, needed) && (owner.skills || !isDamaged(owner, "skills"))) {
      const others = Object.keys(skills);
      const remedy = `${others.length > 0 ? `${suggest(needed, others)} Or give` : "Give"} the member a score in it`;
      findings.add(placeOf(written, key), `${who} attacks with ${quote(needed)}, but has no such skill`, remedy);
    }
  }
  if (ability?.effect === "paragon" && tier === "heroic" && !isDamaged(owner, "tier")) {
    const message = `${who} is heroic, so cannot have an ability with a paragon effect`;
    findings.add(placeOf(ability, "effect"), message, "Raise the member's `tier`, or remove `effect`");
  }
  return {
    name: context.attackNames.of(name),
    type,
    skill,
    against,
    damage,
    damageBonus: written.damageBonus ?? 0,
    modifiers: circumstancesOf(written.modifiers, context),
    modifiersAgainst: [],
    ability: ability
      ? { effect: ability.effect ?? "heroic", modifiers: circumstancesOf(ability.modifiers, context) }
      : null,
    uses: written.uses ?? null,
    ...(written.targets !== undefined && { targets: written.targets }),
  };
}

export function circumstancesOf(modifiers: WrittenModifiers | undefined, { rules }: Context): Circumstance[] {
  const { minor, major } = rules.checks.circumstances;
  const sizes = { minor, major, "-minor": 0 - minor, "-major": 0 - major };
  return Object.entries(modifiers ?? {}).map(([label, size]) => ({
    label,
    size: typeof size === "number" ? size : sizes[size],
  }));
}
