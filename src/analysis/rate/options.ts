import { optional, required } from "../../options/option.js";
import { fromText, path, textOr, wholeNumber } from "../../options/readers.js";
import { GRID_OPTIONS, trials } from "../../options/shared.js";
import { refuse } from "../../scenario/problems.js";
import { readNumber } from "../../scenario/readers.js";
import { headCounts } from "../templates/options.js";

const MOST_PARTIES = 10_000;

const points = fromText((text) => {
  const number = readNumber(text) ?? 0;
  return number > 0 ? number : refuse(text, "a number of skill points", "Give one above 0, such as 1.5");
});

export const RATE_OPTIONS = {
  party: required(
    optional(path, { label: "Heroes", help: "The roster that parties are made from", example: "heroes.csv" }),
  ),
  sizes: optional(headCounts, { label: "Party sizes", help: "Heroes in a party: 4, 3,5 or 2..6", byDefault: "3,4,5" }),
  bands: optional(textOr<readonly (number | string)[]>("a list of three rates", Array.isArray), {
    label: "Bands",
    help: "The lowest win rates of an easy, a fair and a hard fight",
    byDefault: "90%,65%,35%",
  }),
  outlier: optional(points, {
    label: "Outlier from",
    help: "The points in every skill that make a creature too strong or weak for its rank",
    byDefault: "2",
  }),
  attacks: optional(textOr<readonly (string | object)[]>("a list of attacks", Array.isArray), {
    label: "Attacking skills",
    help: "For a sheet with no Attack column, the skills that attack: melee,intimidate:mental",
    example: "melee,intimidate:mental",
  }),
  parties: optional(wholeNumber(1, MOST_PARTIES), {
    label: "Most parties",
    help: "The most parties of one size to play. Past that, a seeded sample is taken",
    byDefault: "20, or twice the heroes",
  }),
  ...GRID_OPTIONS,
  trials: trials("for each party in a sampled fight, enough for a mean within about a point"),
};
