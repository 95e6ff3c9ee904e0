/** Every limit on input. Each is well above real use, and is tested before the work that it guards. */
export const LIMITS = {
  fileBytes: 1_000_000,
  /** Of an xlsx file, which may hold pictures; and of its cells and other XML once unpacked. */
  workbookBytes: 10_000_000,
  unpackedBytes: 20_000_000,
  /** With something in them, in one spreadsheet. */
  sheetRows: 2_000,
  sheetColumns: 200,
  /** Keys, values and punctuation written in one file. */
  tokens: 100_000,
  /** In any one list or map. */
  entries: 1_000,
  /** Values in one file once its aliases are expanded. */
  values: 200_000,
  /** Values in a whole scenario once its rosters, groups and steps are expanded. */
  expanded: 1_000_000,
  aliases: 10_000,
  /** Of lists and maps, of files that name files, and of members that are like members. */
  nesting: 32,
  /** Read for one scenario. */
  files: 1_000,
  nameLength: 1_000,
  textLength: 10_000,
  /** On one side, or in one roster. */
  members: 1_000,
  attacks: 20,
  /** Different skills in one scenario. */
  skills: 500,
  /** Earlier wounds on one member. */
  wounds: 100,
  /** In one map. */
  modifiers: 100,
  /** Successes and failures, given or derived; also `removeAfter` and `uses`. */
  count: 10_000,
  rounds: 10_000,
  /** Either way from 0: scores, bonuses, modifiers, Difficulties and a ruleset's numbers. */
  score: 1_000,
  targets: 10,
  helpers: 20,
  stages: 500,
  /** In one stage. */
  approaches: 20,
  /** In one approach. */
  concealments: 50,
  /** Of approaches, among the stages that choose the safest. */
  combinations: 4_096,
  steps: 500,
  policies: 200,
  /** In one policy. */
  policyRules: 100,
  /** Fallbacks in one choice of a policy's rule. */
  fallbacks: 20,
  houseRules: 100,
  /** House rules that could reroll one check of one member. */
  rerolls: 3,
  /** That house rules and wounds could tell apart. */
  waysOfBlow: 200_000,
  trials: 1e12,
  /** Reported at once. */
  problems: 100,
} as const;
