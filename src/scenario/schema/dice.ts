import * as z from "zod";
import { DICE_LIMITS, parseDie } from "../../rules/die.js";
import { formatCount } from "../counting.js";
import { nameKey } from "../readers.js";
import { leaf } from "./forms.js";

/** `1D12 + 1d8` is `d12+d8`, and `2d20k1` and `2d20kh` are both `2d20kh1`. */
function tidied(typed: string): string {
  return nameKey(typed)
    .replace(/[−–]/g, "-")
    .replace(/ ?([+-]) ?/g, "$1")
    .replace(/ (?=[k!])/g, "")
    .replace(/(?<!\d)1d/g, "d")
    .replaceAll("df", "dF")
    .replaceAll("d%", "d100")
    .replace(/k([hl]?)(\d*)/g, (_, which, kept) => `k${which || "h"}${kept || 1}`);
}

const { dice, pool, totals } = DICE_LIMITS;

export const die = leaf(
  z.string().refine((text) => parseDie(text) !== null),
  tidied,
  {
    remedy: `Use dice such as d20, 3d6, 2d20kh1, d12+d8, 4dF or d6!. The limits are ${dice} dice, ${pool} where only some are kept, and a range of ${formatCount(totals)} totals`,
  },
);
