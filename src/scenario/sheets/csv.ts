import { TOO_LARGE } from "../files.js";
import type { Findings } from "../findings.js";
import { LIMITS } from "../limits.js";
import { addRow, type Grid, isHeader, type Row } from "./grid.js";
import libraries from "./libraries.cjs";

const SEPARATORS = [",", "\t", ";", "|"];
/** The header is looked for in this many rows when the separator is chosen. */
const OPENING_ROWS = 100;

/** CSV or TSV. Throws an InputError if the text cannot be split into cells. */
export function gridOfText(source: string, file: string, findings: Findings): Grid {
  if (source.length > LIMITS.fileBytes) findings.stop({ file }, TOO_LARGE.message, TOO_LARGE.remedy);
  const { parse } = libraries.csv();
  const text = source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  // A title or a column of notes misleads a guess by counting. The right separator is the one that splits the header.
  const widths = SEPARATORS.map(
    (delimiter) => parse<string[]>(text, { delimiter, preview: OPENING_ROWS }).data.find(isHeader)?.length ?? 0,
  );
  const delimiter = SEPARATORS[widths.indexOf(Math.max(...widths))];

  const rows: Row[] = [];
  let number = 0;
  parse<string[]>(text, {
    delimiter,
    step({ data: cells, errors }) {
      number++;
      if (errors.length > 0) {
        const remedy = 'Put the whole cell in "double quotes", and double each quote inside it';
        findings.stop({ file, line: number }, `Row ${number} has a quote that does not close its cell`, remedy);
      }
      addRow(rows, { number, cells }, file, findings);
    },
  });
  return { rows, isDelimited: true };
}
