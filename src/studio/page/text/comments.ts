import { Lexer } from "yaml";
import { sharedEnds } from "./patch.js";
import { lineStart, splice } from "./splices.js";

/** The lexer puts this before each scalar, whose text may also start with a #. */
const SCALAR_MARK = "\x1f";

function commentsIn(text: string): string[] {
  const tokens = [...new Lexer().lex(text)];
  return tokens.filter((token, at) => token.startsWith("#") && tokens[at - 1] !== SCALAR_MARK);
}

/** The edited text, with any comment that the edit took away put back on a line of its own above the change. */
export function withCommentsOf(original: string, edited: string): string {
  const [start, end] = sharedEnds(original, edited);
  if (!original.slice(start, original.length - end).includes("#")) return edited;
  const lost = commentsIn(original);
  for (const kept of commentsIn(edited)) {
    if (lost.includes(kept)) lost.splice(lost.indexOf(kept), 1);
  }
  const at = lineStart(edited, start);
  const indent = /^ */.exec(original.slice(at))?.[0];
  return splice(edited, at, at, lost.map((comment) => `${indent}${comment}\n`).join(""));
}
