import { isSpreadsheet } from "../files.js";
import type { Library } from "../library.js";
import { LIMITS } from "../limits.js";
import { isDamaged, merged, type Place, placeOf, sheetOf, without } from "../origins.js";
import { quote, suggest } from "../problems.js";
import { nameKey } from "../readers.js";
import type { WrittenMember, WrittenRoster, WrittenSheet } from "../schema/members.js";
import { sheetRoster } from "./sheet-roster.js";

export interface Roster {
  /** By name key, with `like` already followed. There are several where the name is ambiguous. */
  members: Map<string, Set<WrittenMember>>;
  /** Declared to be real. */
  skills: Set<string>;
  /** Set if some member may be missing because of a problem already reported. */
  hasGaps: boolean;
}

type RosterKeys = Pick<WrittenRoster, "rosters" | "skills">;

/** The rosters that a scenario, step or roster names, and one for the skills that it declares itself. */
export function rostersOf(holder: RosterKeys, library: Library): Roster[] {
  const { rosters: paths = [], skills } = holder;
  const named = paths.map((path, index) =>
    loadRoster(typeof path === "string" ? { file: path } : path, placeOf(paths, index), library),
  );
  const hasGaps = isDamaged(holder, "rosters") || named.includes(undefined);
  return [
    ...new Set(named.filter((roster) => roster !== undefined)),
    { members: new Map(), skills: new Set(skills), hasGaps },
  ];
}

/** Undefined if the file is of no use, which has then been reported. `at` is where it is named. */
export function loadRoster(
  { file, attacks }: WrittenSheet,
  at: Place | undefined,
  library: Library,
): Roster | undefined {
  const { findings } = library;
  if (isSpreadsheet(file)) {
    return library.loadSheet(file, JSON.stringify(attacks), at, (written, sheet) =>
      readRoster(sheetRoster(written, sheet, attacks, findings), library),
    );
  }
  if (/\.(xls[mb]?|ods|numbers)$/i.test(file)) {
    findings.add(at, `${quote(file)} is a kind of spreadsheet that cannot be read`, "Save it as .xlsx or as CSV");
    return undefined;
  }
  if (attacks) findings.add(placeOf(attacks), "`attacks` is only for a spreadsheet", "Give the members their own");
  return library.load("roster", file, at, (written) => readRoster(written, library));
}

/** A roster offers its own members, and those of the rosters that it names unless it has one of that name. */
export function readRoster(file: WrittenRoster, library: Library): Roster {
  const { findings } = library;
  const included = rostersOf(file, library);
  const roster: Roster = {
    members: new Map(),
    skills: new Set(included.flatMap(({ skills }) => [...skills])),
    hasGaps: isDamaged(file, "members") || included.some(({ hasGaps }) => hasGaps),
  };
  for (const [key, members] of included.flatMap(({ members }) => [...members])) {
    roster.members.set(key, new Set([...(roster.members.get(key) ?? []), ...members]));
  }

  const own = new Map<string, WrittenMember>();
  for (const entry of file.members ?? []) {
    const name = nameOf(entry, library);
    if (name === undefined) roster.hasGaps = true;
    else if (!own.has(nameKey(name))) own.set(nameKey(name), entry);
    else {
      const { line } = placeOf(own.get(nameKey(name)) as WrittenMember) ?? {};
      const first = sheetOf(entry) ? ` (first in row ${line})` : "";
      findings.add(placeOf(entry, "name"), `Duplicate member name ${quote(name)}${first}`, "Rename one of the two");
    }
  }

  const depths = new Map<WrittenMember, number>();
  const finish = (key: string, entry: WrittenMember, chain: WrittenMember[]): number => {
    const known = depths.get(entry);
    if (known !== undefined) return known;
    const likeKey = nameKey(entry.like ?? "");
    // One that is like its own name refines the member of an included roster.
    const model = likeKey === key && roster.members.has(key) ? undefined : own.get(likeKey);
    const path = [...chain, entry];
    const at = placeOf(entry, "like");
    if (model && path.includes(model)) {
      const cycle = [...path.slice(path.indexOf(model)), model].map(({ name, like }) => name ?? like).join(" -> ");
      findings.stop(at, `These members are like each other in a cycle: ${cycle}`, "Remove one `like`");
    }
    findings.holdToLimit(at, path.length, LIMITS.nesting, "members in this chain of `like`");
    const depth = model ? 1 + finish(likeKey, model, path) : 1;
    findings.holdToLimit(at, depth, LIMITS.nesting, "members in this chain of `like`");
    const member = followLike(entry, [roster], library);
    if (member) roster.members.set(key, new Set([member]));
    else roster.hasGaps = true;
    depths.set(entry, depth);
    return depth;
  };
  for (const [key, entry] of own) finish(key, entry, []);
  // Models were finished before those who are like them. This restores the file's order.
  for (const key of own.keys()) {
    const members = roster.members.get(key);
    if (members && roster.members.delete(key)) roster.members.set(key, members);
  }
  return roster;
}

export function nameOf(entry: WrittenMember, { findings }: Library): string | undefined {
  const name = entry.name ?? entry.like;
  if (name === undefined && !isDamaged(entry, "name") && !isDamaged(entry, "like")) {
    const remedy = sheetOf(entry)
      ? "Fill in its Name, or clear the row"
      : "Add `name`, or `like` and a roster member's name";
    findings.add(placeOf(entry), "This member has no name", remedy);
  }
  return name;
}

/** The entry laid over the roster member that it is like. Undefined if there is none, which has then been reported. */
export function followLike(entry: WrittenMember, rosters: Roster[], { findings }: Library): WrittenMember | undefined {
  const { like } = entry;
  if (like === undefined) return isDamaged(entry, "like") ? undefined : entry;
  const models = [...new Set(rosters.flatMap(({ members }) => [...(members.get(nameKey(like)) ?? [])]))];
  if (models.length === 1) return merged(models[0], without(entry, ["like"]));

  const at = placeOf(entry, "like");
  if (models.length > 1) {
    const files = models.map((model) => placeOf(model)?.file).join(" and ");
    findings.add(at, `${quote(like)} is in more than one roster: ${files}`, "Rename one, or name only one roster");
  } else if (!rosters.some(({ hasGaps }) => hasGaps)) {
    const names = rosters.flatMap(({ members }) => [...members.values()].map(([first]) => first.name ?? ""));
    const remedy = names.length > 0 ? suggest(like, names) : "Name a file of members under `rosters`";
    findings.add(at, `No roster has a member ${quote(like)}`, remedy);
  }
  return undefined;
}
