// What is wrong with text that is not YAML. A parser notices a slip lines after it was made, and names it in its own
// terms, so the usual slips are traced back to the line that the designer has to change.
import { CST, Lexer, type YAMLError } from "yaml";

export interface SyntaxSlip {
  offset: number;
  message: string;
  remedy: string;
}

export const QUOTING = 'If a value holds a colon or starts with a symbol, put it in "double quotes"';
const LINING_UP = "Line up the keys of one map, and the dashes of one list, with spaces";

const EXPLANATIONS: Record<string, [message: string, remedy: string]> = {
  TAB_AS_INDENT: ["This line is indented with a tab", "Indent with spaces"],
  BAD_INDENT: ["This line does not line up with those around it", LINING_UP],
  BLOCK_AS_IMPLICIT_KEY: ["This line has a second colon, or the next is indented too far", `${QUOTING}. ${LINING_UP}`],
  MULTILINE_IMPLICIT_KEY: ["This line has no key", "Put a colon and a space after each key"],
  BLOCK_IN_FLOW: ["A comma is missing inside these brackets", `Put a comma between entries. ${QUOTING}`],
  BAD_DQ_ESCAPE: ["A backslash has a special meaning in double quotes", "Use / in a path, or use 'single quotes'"],
  BAD_SCALAR_START: ["This value starts with a symbol that has a special meaning", QUOTING],
};
const UNEXPLAINED = "Check the brackets, quotes, commas and indentation here and just above";

/** The slip behind the parser's errors. Those that follow the first are mostly its echoes. */
export function slipsIn(text: string, errors: YAMLError[], firstErrorIn: (text: string) => number): SyntaxSlip[] {
  // A tab throws out everything after it, so the rest would only mislead.
  const tabs = errors.filter(({ code }) => code === "TAB_AS_INDENT");
  if (tabs.length > 0) return tabs.map(explained);
  const first = errors.reduce((earliest, one) => (one.pos[0] < earliest.pos[0] ? one : earliest));
  const [noticed] = first.pos;
  const unclosed = unclosedIn(text, noticed);
  const isCause = unclosed && lineStart(text, unclosed.offset) <= noticed;
  if (isCause) return [unclosed];
  // After a comment, the trouble shows only on the next line.
  const here = lineStart(text, noticed);
  const colonAt = (start: number): SyntaxSlip | undefined => badColonIn(text, start, noticed, firstErrorIn);
  const colon = colonAt(here) ?? colonAt(lineStart(text, Math.max(here - 1, 0)));
  return [colon ?? misindentedIn(text, noticed, firstErrorIn) ?? explained(first)];
}

/** A line such as `count:2` or `count 2`. Indenting it would also make the trouble go, by joining it to the value above. */
function badColonIn(
  text: string,
  start: number,
  noticed: number,
  firstErrorIn: (text: string) => number,
): SyntaxSlip | undefined {
  if (noticed > GUESSES.characters) return undefined;
  const line = /^( *(?:- +)?)(\p{L}[\p{L}\p{N}_-]*)(:(?=\S)| +(?=\S))(.*)/u.exec(text.slice(start));
  if (!line) return undefined;
  const [whole, indent, key, gap, value] = line;
  // A name with a space in it is a key too.
  if (gap !== ":" && /^[^[{"']*:( |$)/.test(value)) return undefined;
  const end = start + whole.length;
  if (
    firstErrorIn(`${text.slice(0, start)}${indent}${key}: ${value}${text.slice(end)}`) <= Math.max(end + 1, noticed + 1)
  )
    return undefined;
  const message = gap === ":" ? "There is no space after this colon" : "This line has no colon";
  return { offset: start + indent.length + key.length, message, remedy: "Put a colon and a space after each key" };
}

function explained({ code, pos, message: theirs }: YAMLError): SyntaxSlip {
  const isKeyless = theirs.startsWith("Implicit map keys");
  const isCommaless = /^Missing , /.test(theirs);
  const kind = isKeyless ? "MULTILINE_IMPLICIT_KEY" : isCommaless ? "BLOCK_IN_FLOW" : code;
  const [message, remedy] = EXPLANATIONS[kind] ?? ["Something here is out of place", UNEXPLAINED];
  return { offset: pos[0], message, remedy };
}

const lineStart = (text: string, offset: number): number => (offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1);
const indentOf = (line: string): number => line.search(/[^ ]|$/);
const CLOSERS: Record<string, string> = { "{": "}", "[": "]" };

/** The first quote or bracket that lacks its partner. */
function unclosedIn(text: string, noticed: number): SyntaxSlip | undefined {
  const open: { offset: number; indent: number }[] = [];
  const neverClosed = (offset: number): SyntaxSlip => {
    const closer = CLOSERS[text[offset]];
    return closer
      ? { offset, message: `This ${text[offset]} is never closed`, remedy: `Add a ${closer} after its last entry` }
      : { offset, message: "This quote is never closed", remedy: `Add a ${text[offset]} at the end of the text` };
  };
  // In a file laid out as JSON is, a closing bracket lines up with the line that opened it.
  let outdented: number | undefined;
  let [offset, indent, isFirstOnLine, isPlain] = [0, 0, true, false];
  for (const lexeme of new Lexer().lex(text)) {
    const type = isPlain ? "plain" : CST.tokenType(lexeme);
    isPlain = type === "scalar";
    const end = offset + lexeme.length;
    const innermost = open.at(-1);
    if (type === "scalar" || type === "doc-mode") continue;
    if (type === "flow-error-end") break;
    if (type === "single-quoted-scalar" || type === "double-quoted-scalar") {
      // Text that runs on to a later quote, with trouble where it ends, has taken that quote for its own.
      const runsOn = lexeme.includes("\n") && noticed >= lineStart(text, offset) && lineStart(text, noticed) <= end;
      const swallowsQuote = /[,:[{] *["']$/.test(lexeme) && /[\p{L}\p{N}]/u.test(text[end] ?? "");
      if (runsOn || swallowsQuote || lexeme.length < 2 || lexeme.at(-1) !== lexeme[0]) return neverClosed(offset);
    } else if (type === "flow-map-start" || type === "flow-seq-start") open.push({ offset, indent });
    else if (type === "flow-map-end" || type === "flow-seq-end") {
      if (!innermost) return { offset, message: `This ${lexeme} closes nothing`, remedy: "Remove it, or open it" };
      if (isFirstOnLine && indent < innermost.indent) outdented ??= innermost.offset;
      if (CLOSERS[text[innermost.offset]] !== lexeme) break;
      open.pop();
    }
    if (type === "newline") indent = 0;
    else if (type === "space" && isFirstOnLine) indent = lexeme.length;
    if (type !== "space") isFirstOnLine = type === "newline";
    offset = end;
  }
  const innermost = open.at(-1);
  return innermost && neverClosed(outdented ?? innermost.offset);
}

/** Each guess costs a parse of the text up to a little past the trouble. */
const GUESSES = { characters: 50_000, linesAbove: 6, linesBelow: 8 };

/** The one line that, moved sideways, makes the trouble go. */
function misindentedIn(text: string, noticed: number, firstErrorIn: (text: string) => number): SyntaxSlip | undefined {
  if (noticed > GUESSES.characters) return undefined;
  const at = text.slice(0, noticed).split("\n").length - 1;
  const isWritten = (line: string): boolean => /^ *[^\s#]/.test(line);
  const all = text.split("\n");
  const below = all.flatMap((line, index) => (index > at && isWritten(line) ? index : []));
  const lines = all.slice(0, below[GUESSES.linesBelow] ?? all.length);

  // The slip is on the line of the trouble or the next, or on one that they belong under or beside.
  const suspects = [at, ...below.slice(0, 1)];
  let depth = Number.POSITIVE_INFINITY;
  for (let index = at - 1; index >= 0 && suspects.length < GUESSES.linesAbove + 2; index--) {
    if (!isWritten(lines[index]) || indentOf(lines[index]) >= depth) continue;
    depth = indentOf(lines[index]);
    suspects.push(index);
  }
  // Where two lines disagree, people indent by even numbers of spaces.
  const isOdd = (index: number): number => indentOf(lines[index]) % 2;
  suspects.sort((a, b) => isOdd(b) - isOdd(a));
  const horizon = lines.slice(0, (below[2] ?? lines.length) + 1).join("\n").length - 2;
  for (const index of suspects.filter((one) => isWritten(lines[one]))) {
    const indent = indentOf(lines[index]);
    for (const excess of [1, -1, 2, -2].filter((spaces) => spaces <= indent)) {
      const moved = lines.with(index, " ".repeat(indent - excess) + lines[index].slice(indent));
      if (firstErrorIn(moved.join("\n")) <= horizon) continue;
      const spaces = Math.abs(excess) === 1 ? "one space" : "two spaces";
      return {
        offset: lines.slice(0, index).reduce((sum, line) => sum + line.length + 1, indent),
        message: `This line is indented by ${spaces} too ${excess > 0 ? "many" : "few"}`,
        remedy: LINING_UP,
      };
    }
  }
  return undefined;
}
