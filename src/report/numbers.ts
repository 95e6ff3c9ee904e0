// Figures as text. None has more digits than its interval supports or a designer can use, and nothing that happened reads as never.
import type { Needed } from "../rules/setups.js";
import { formatCount, plural } from "../scenario/counting.js";
import type { Interval, Mean, Rate } from "../stats/result.js";

export { formatCount, plural };

const EXACT_DECIMALS = 2;
const MOST_DECIMALS = 8;
/** The finest share worth printing: a tenth of a point. */
const TENTH = 0.001;
/** A 95% interval's width in standard errors, near enough for choosing digits. */
const ERRORS_WIDE = 4;

/** "9 successes before 1 failure". `link` stands in place of "before". */
export function formatNeeded({ successes, failures }: Needed, link = "before"): string {
  return `${plural(successes, "success", "successes")} ${link} ${plural(failures, "failure")}`;
}

/** "+ 2" or "- 2", to follow another term of a sum. */
export function formatTerm(value: number): string {
  return `${value < 0 ? "-" : "+"} ${Math.abs(value)}`;
}

/** A number that somebody typed, without the noise of arithmetic. */
export const formatTyped = (value: number, digits = 10): string => String(Number(value.toPrecision(digits)));
export const formatTypedShare = (share: number): string => `${formatTyped(share * 100)}%`;

/** The last digit shown is the first that the interval leaves in doubt. */
function decimalsFor(width: number): number {
  return width > 0 ? Math.min(Math.max(Math.ceil(-Math.log10(width) - 1e-9), 0), MOST_DECIMALS) : EXACT_DECIMALS;
}

function fixed(value: number, decimals: number): string {
  const [whole, fraction] = Math.abs(value).toFixed(decimals).split(".");
  const sign = Number(value.toFixed(decimals)) < 0 ? "-" : "";
  return `${sign}${formatCount(Number(whole))}${fraction ? `.${fraction}` : ""}`;
}

/** A figure that is `width` wide in doubt, and that reads as 0 or as `ceiling` only if it is. */
function figure(value: number, width: number, most = MOST_DECIMALS, ceiling?: number): string {
  if (value === 0 || value === ceiling) return String(value);
  const decimals = Math.min(decimalsFor(width), most);
  const step = 10 ** -decimals;
  const rounded = Number(value.toFixed(decimals));
  if (rounded === 0 && value > 0) return `<${fixed(step, decimals)}`;
  if (rounded === ceiling && value < ceiling) return `>${fixed(ceiling - step, decimals)}`;
  const isShort = width === 0 && Math.abs(rounded - value) < 1e-9;
  return isShort ? formatCount(rounded) : fixed(value, decimals);
}

/** The ends are rounded outwards, so that the range shown holds the whole interval. */
function ends(low: number, high: number, most = MOST_DECIMALS): [string, string] {
  const decimals = Math.min(decimalsFor(high - low), most);
  const scale = 10 ** decimals;
  const end = (value: number, rounded: number): string =>
    value === 0 || value === 100 ? String(value) : fixed(rounded / scale, decimals);
  return [end(low, Math.floor(low * scale + 1e-7)), end(high, Math.ceil(high * scale - 1e-7))];
}

/** One decimal will do, unless the rate is so near to never or always that it would hide the answer. */
const usefulDecimals = ({ low, high }: Interval): number => (low < TENTH || high > 1 - TENTH ? MOST_DECIMALS : 1);

function rateTo(most: number, { rate, low, high }: Rate): string {
  return `${figure(rate * 100, (high - low) * 100, most, 100)}%`;
}

/** "80.7%". */
export const formatRate = (rate: Rate): string => rateTo(usefulDecimals(rate), rate);

/** "89.96%", for a rate that is set against a limit, where rounding could put it on the wrong side. */
export const formatRateInFull = (rate: Rate): string => rateTo(MOST_DECIMALS, rate);

/** "80.6–80.8%", or "exact". */
export function formatRateRange({ low, high }: Interval): string {
  return low === high ? "exact" : `${ends(low * 100, high * 100, usefulDecimals({ low, high })).join("–")}%`;
}

/** A share that comes with no interval, from the number of trials behind it (0 if exact). */
export function formatShare(share: number, trials: number): string {
  if (trials === 0) return formatRate({ rate: share, low: share, high: share });
  const width = ERRORS_WIDE * Math.sqrt(Math.max(share * (1 - share), 1 / trials) / trials);
  return `${figure(share * 100, width * 100, 1, 100)}%`;
}

/** "5.39". */
export function formatMean({ mean, low, high }: Mean): string {
  return figure(mean, high - low, EXACT_DECIMALS);
}

/** "5.38–5.40", or "exact". It has no more decimals than the mean, which could otherwise read as lying outside it. */
export function formatMeanRange({ low, high }: Interval): string {
  return low === high ? "exact" : ends(low, high, EXACT_DECIMALS).join("–");
}

/** A mean count that comes with no interval. Without its spread, it is taken to vary as counts of chance events do. */
export function formatAverage(mean: number, trials: number, spread = Math.sqrt(mean)): string {
  return figure(mean, trials === 0 ? 0 : (ERRORS_WIDE * spread) / Math.sqrt(trials), EXACT_DECIMALS);
}

const signed = (text: string): string => (Number(text.replaceAll(",", "")) > 0 ? `+${text}` : text);

/** Percentage points get one decimal, unless that would hide which side of 0 a small difference is on. */
function differenceDecimals({ low, high }: Interval, scale: number): number {
  return scale === 100 && Math.min(Math.abs(low), Math.abs(high)) >= TENTH ? 1 : MOST_DECIMALS;
}

/** A difference: "+0.35". With `scale` 100, a difference of rates in percentage points. */
export function formatDifference(difference: number, { low, high }: Interval, scale = 1): string {
  const decimals = Math.min(decimalsFor((high - low) * scale), differenceDecimals({ low, high }, scale));
  return signed(fixed(difference * scale, decimals));
}

/** The same with every digit that the interval supports, to set against a limit. */
export function formatDifferenceInFull(difference: number, { low, high }: Interval, scale = 1): string {
  return signed(fixed(difference * scale, decimalsFor((high - low) * scale)));
}

/** "-0.1 to +0.8", or "exact". */
export function formatDifferenceRange({ low, high }: Interval, scale = 1): string {
  return low === high
    ? "exact"
    : ends(low * scale, high * scale, differenceDecimals({ low, high }, scale))
        .map(signed)
        .join(" to ");
}
