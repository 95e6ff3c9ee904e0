// YAML, JSON or a plain object, as a tree that knows its places. Every scalar stays text until the schema says what
// it is, which is how `No` and `007` remain names.
import {
  Composer,
  CST,
  type Document,
  isAlias,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
} from "yaml";
import { TOO_LARGE } from "./files.js";
import type { Findings } from "./findings.js";
import { LIMITS } from "./limits.js";
import type { Place } from "./origins.js";
import { quote, suggest } from "./problems.js";
import { readBoolean, readNumber } from "./readers.js";
import { QUOTING, slipsIn } from "./syntax.js";

export interface Entry {
  key: string;
  at: Place;
  value: Tree;
  /** Set where the key is unquoted, as a person types it and JSON never has it. */
  bare?: boolean;
}

export type Tree =
  /** `blank` is set for nothing at all, and for an unquoted `null` or `~`. */
  | { shape: "text"; at: Place; text: string; blank: boolean }
  | { shape: "list"; at: Place; items: Tree[] }
  /** Where a merge key gave `inherited` entries, the map's own win over them, and earlier ones over later. */
  | { shape: "map"; at: Place; entries: (Entry & { inherited?: true })[] };

/** What text pasted from elsewhere brings with it. YAML would misread these, or complain far from the cause. */
const PASTING_FAULTS = [
  {
    pattern: /(?<=^|\n) *(?:(?:- ?)?[^\S \t\n][^\n:]*:|(?:- )?\w+:[^\S \t\n])/,
    message: "This line has a special space, such as a no-break one, in its indentation or after its key",
    remedy: "Type an ordinary space there",
  },
  { pattern: /(?<=^|\n)```/, message: "This is a Markdown code fence", remedy: "Remove the lines of backticks" },
  { pattern: /(?<=^|\n)\/[/*]/, message: "A comment cannot start with a slash", remedy: "Start it with #" },
];

const STRAY_TAG = {
  message: "YAML takes a ! at the start of a value for a tag, and would drop it",
  remedy: 'Put it in quotes, as in when: "!(round > 1)"',
};

/** After each edit the studio reads a scenario several times, with its rosters and its pinned copy. Newest last. */
const recent: { file: string; source: string; tree: Tree }[] = [];
const RECENT = { files: 12, longest: 100_000 };

/** Throws an InputError if the text is not YAML or JSON. `fixed` is the place of text that is not a file's. */
export function parseTree(source: string, file: string, findings: Findings, fixed?: Place): Tree {
  if (fixed || source.length > RECENT.longest || findings.count > 0) return parseAfresh(source, file, findings, fixed);
  const at = recent.findIndex((known) => known.file === file && known.source === source);
  const tree = at < 0 ? parseAfresh(source, file, findings) : recent.splice(at, 1)[0].tree;
  if (findings.count === 0 && recent.push({ file, source, tree }) > RECENT.files) recent.shift();
  return tree;
}

function parseAfresh(source: string, file: string, findings: Findings, fixed?: Place): Tree {
  if (source.length > LIMITS.fileBytes) findings.stop(fixed ?? { file }, TOO_LARGE.message, TOO_LARGE.remedy);
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  const lines = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return fixed ?? { file, line, column: col };
  };
  lines.addNewLine(0);
  const tokens = tokensOf(text, new Parser(lines.addNewLine), placeAt, findings);
  const documents = documentsOf(tokens, text.length);

  for (const { pattern, message, remedy } of PASTING_FAULTS) {
    const found = pattern.exec(text);
    if (found) findings.stop(placeAt(found.index), message, remedy);
  }
  const errors = documents.flatMap((document) => document.errors);
  if (errors.length > 0) {
    for (const { offset, message, remedy } of slipsIn(text, errors, firstErrorIn)) {
      findings.add(placeAt(offset), message, remedy);
    }
    findings.throwIfAny();
  }

  const [first, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.source));
  if (second) findings.stop(placeAt(second.range[0]), "A second document starts here", "Give each its own file");
  return new TreeBuilder(placeAt, findings).build(first?.contents ?? null, 0, 0);
}

function documentsOf(tokens: CST.Token[], length: number): Document.Parsed[] {
  // Garbage can give an error for every symbol, and a stack trace for each would fill the memory.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    // The library's own test for repeated keys takes quadratic time, and misses those in another letter case.
    return [...new Composer({ schema: "failsafe", uniqueKeys: false }).compose(tokens, true, length)];
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

/** The offset of the parser's first complaint, which is infinite if it has none. */
function firstErrorIn(text: string): number {
  const errors = documentsOf([...new Parser().parse(text)], text.length).flatMap((document) => document.errors);
  return errors.reduce((first, { pos }) => Math.min(first, pos[0]), Number.POSITIVE_INFINITY);
}

const NULLS = ["", "~", "null"];

const TYPE_TAG = /^!!(str|int|float|bool|null|map|seq)$/;

/** A tag is no part of the value, so only one that gives the value's true type can be let by. */
function isTagTrue(node: ParsedNode): boolean {
  const type = node.tag?.replace("tag:yaml.org,2002:", "");
  if (!isScalar(node)) return type === (isSeq(node) ? "seq" : "map");
  if (type === "int" || type === "float") return readNumber(node.source) !== undefined;
  if (type === "bool") return readBoolean(node.source) !== undefined;
  return type === "str" || (type === "null" && NULLS.includes(node.source));
}

/** Feeds the parser by hand, so that a runaway file is refused before it has filled the memory. */
function tokensOf(text: string, parser: Parser, placeAt: (offset: number) => Place, findings: Findings): CST.Token[] {
  const tokens: CST.Token[] = [];
  let written = 0;
  let previous = "";
  for (const lexeme of new Lexer().lex(text)) {
    if (lexeme[0] === "!" && previous !== CST.SCALAR && !TYPE_TAG.test(lexeme)) {
      findings.stop(placeAt(parser.offset), STRAY_TAG.message, STRAY_TAG.remedy);
    }
    previous = lexeme;
    for (const token of parser.next(lexeme)) tokens.push(token);
    // The lexer announces each scalar with a control character.
    if (lexeme > " " || lexeme === "\n") written++;
    const { stack } = parser;
    const open = stack[stack.length - 1];
    // The parser keeps a document under the collections and a scalar above, and starts an entry before it is due.
    const entries = open && "items" in open ? open.items.length - 2 : 0;
    if (written > LIMITS.tokens || stack.length - 2 > LIMITS.nesting || entries > LIMITS.entries) {
      const at = placeAt(parser.offset);
      findings.holdToLimit(at, written, LIMITS.tokens, "keys, values and symbols in the file");
      findings.holdToLimit(at, stack.length - 2, LIMITS.nesting, "levels of nesting");
      findings.holdToLimit(at, entries, LIMITS.entries, "members or other entries in this list or map");
    }
    if (tokens.at(-1)?.type === "error") break;
  }
  return [...tokens, ...parser.end()];
}

class TreeBuilder {
  /** Null while the anchored value is still being read. */
  private readonly anchors = new Map<string, { tree: Tree; size: number } | null>();
  private aliases = 0;
  private values = 0;

  constructor(
    private readonly placeAt: (offset: number) => Place,
    private readonly findings: Findings,
  ) {}

  build(node: ParsedNode | null, offset: number, depth: number): Tree {
    const at = this.placeAt(node?.range[0] ?? offset);
    this.findings.holdToLimit(at, depth, LIMITS.nesting, "levels of nesting");
    if (!node) return { shape: "text", at, text: "", blank: true };
    if (isAlias(node)) return this.follow(node.source, at);
    if (node.tag !== undefined && !isTagTrue(node)) this.findings.stop(at, STRAY_TAG.message, STRAY_TAG.remedy);
    const before = this.values;
    // Long text counts as many values, or aliases of it could be a bomb of their own.
    this.count(isScalar(node) ? Math.ceil((node.source.length + 1) / 100) : 1, at);
    if (node.anchor) this.anchors.set(node.anchor, null);
    let tree: Tree;
    if (isScalar(node)) {
      const text = node.source;
      const isText = node.type !== "PLAIN" || node.tag?.endsWith(":str");
      tree = { shape: "text", at, text, blank: !isText && NULLS.includes(text) };
    } else if (isSeq(node)) {
      tree = { shape: "list", at, items: node.items.map((item) => this.build(item, node.range[0], depth + 1)) };
    } else {
      const own: Entry[] = [];
      const sources: Tree[] = [];
      for (const pair of node.items) {
        const key = this.build(pair.key, node.range[0], depth + 1);
        const value = this.build(pair.value, pair.key?.range[0] ?? node.range[0], depth + 1);
        if (key.shape !== "text") this.findings.add(key.at, "A key must be plain text", QUOTING);
        else if (key.text === "<<") sources.push(value);
        else own.push({ key: key.text, at: key.at, value, bare: isScalar(pair.key) && pair.key.type === "PLAIN" });
      }
      tree = { shape: "map", at, entries: [...own, ...this.inheritedFrom(sources)] };
    }
    if (node.anchor) this.anchors.set(node.anchor, { tree, size: this.values - before });
    return tree;
  }

  private inheritedFrom(sources: Tree[]): (Entry & { inherited: true })[] {
    return sources
      .flatMap((source) => (source.shape === "list" ? source.items : source))
      .flatMap((source) => {
        if (source.shape === "map") return source.entries.map((entry) => ({ ...entry, inherited: true as const }));
        this.findings.add(source.at, "Only a map can be merged with <<", "Name an anchored map, as in <<: *guard");
        return [];
      });
  }

  private follow(name: string, at: Place): Tree {
    this.findings.holdToLimit(at, ++this.aliases, LIMITS.aliases, "aliases");
    const anchored = this.anchors.get(name);
    if (anchored === null) this.findings.stop(at, `The alias ${quote(name)} is inside its own anchor`, "Move it out");
    if (!anchored) {
      const remedy = this.anchors.size > 0 ? suggest(name, this.anchors.keys()) : QUOTING;
      this.findings.stop(at, `No anchor ${quote(name)} comes before this alias`, remedy);
    }
    this.count(anchored.size, at);
    return anchored.tree;
  }

  private count(values: number, at: Place): void {
    this.values += values;
    this.findings.holdToLimit(at, this.values, LIMITS.values, "values once the aliases are expanded");
  }
}

/** Plain data as a tree. Its places are paths, unless `root` already says where it came from. */
export function treeOf(data: unknown, root: Place, findings: Findings): Tree {
  let values = 0;
  const build = (value: unknown, path: string[]): Tree => {
    const at = root.via || path.length === 0 ? root : { ...root, via: path.join(".") };
    findings.holdToLimit(root, path.length, LIMITS.nesting, "levels of nesting");
    findings.holdToLimit(root, ++values, LIMITS.values, "values");
    if (Array.isArray(value)) {
      return { shape: "list", at, items: Array.from(value, (item, index) => build(item, [...path, `${index}`])) };
    }
    if (typeof value !== "object" || value === null) {
      return { shape: "text", at, text: String(value ?? null), blank: value === null || value === undefined };
    }
    const entries = [...(value instanceof Map ? value : Object.entries(value))]
      .filter(([, part]) => part !== undefined)
      .map(([key, part]): Entry => {
        const tree = build(part, [...path, String(key)]);
        return { key: String(key), at: tree.at, value: tree };
      });
    return { shape: "map", at, entries };
  };
  return build(data, []);
}
