import type { Member } from "../../rules/member.js";
import type { Findings } from "../findings.js";
import { placeOf } from "../origins.js";
import { quote, suggest } from "../problems.js";
import { nameKey } from "../readers.js";

/** Some members, found by their own name or their group's in any letter case. */
export class Side {
  private index?: Map<string, { name: string; members: Member[] }>;

  /** `hasGaps` is set if somebody is missing because of a problem already reported. */
  constructor(
    readonly members: Member[],
    readonly hasGaps: boolean,
  ) {}

  /** With the name as the member or group spells it. */
  find(name: string): { name: string; members: Member[] } | undefined {
    if (!this.index) {
      this.index = new Map();
      for (const member of this.members) {
        for (const spelling of new Set([member.group, member.name])) {
          const entry = this.index.get(nameKey(spelling)) ?? { name: spelling, members: [] };
          entry.members.push(member);
          this.index.set(nameKey(spelling), entry);
        }
      }
    }
    return this.index.get(nameKey(name));
  }

  suggest(name: string): string {
    return suggest(name, [...this.members.map(({ group }) => group), ...this.members.map((member) => member.name)]);
  }

  /** The individuals whom a list of names means, in its order. `role` is what a message calls one of this side. */
  pick(names: string[], role: string, findings: Findings): Member[] {
    const picked = new Set<Member>();
    names.forEach((name, index) => {
      const { members = [] } = this.find(name) ?? {};
      const at = placeOf(names, index);
      if (members.length === 0 && !this.hasGaps)
        findings.add(at, `No ${role} is called ${quote(name)}`, this.suggest(name));
      if (members.some((member) => picked.has(member))) {
        findings.add(at, `${quote(name)} is in this list twice`, "Name each member once, alone or by group");
      }
      for (const member of members) picked.add(member);
    });
    return [...picked];
  }
}

/** Reports each item that has the name of an earlier one. */
export function refuseRepeats<Item extends object>(
  items: Item[],
  key: keyof Item & string,
  what: string,
  findings: Findings,
): void {
  const seen = new Set<string>();
  for (const item of items) {
    const name = item[key];
    if (typeof name !== "string") continue;
    if (seen.has(nameKey(name))) {
      findings.add(placeOf(item, key), `Duplicate ${what} ${quote(name)}`, "Rename one of the two");
    }
    seen.add(nameKey(name));
  }
}

/** Gives a name the spelling with which it first appeared, since the rules compare names exactly. */
export class Spellings {
  private readonly first = new Map<string, string>();

  of(name: string): string {
    const spelling = this.first.get(nameKey(name)) ?? name;
    this.first.set(nameKey(name), spelling);
    return spelling;
  }
}
