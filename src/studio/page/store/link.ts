// A scenario in the part of a URL after the #, which a browser never sends to a server.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { formatCount } from "../../../report/numbers.js";
import { InputError } from "../../../scenario/problems.js";
import { type Dice, diceSchema, type Project, projectSchema } from "./project.js";

const LINK_FORMAT = 1;
const MOST_CHARACTERS = 32_000;
const MOST_BYTES = 500_000;

const linkSchema = projectSchema.extend({ dice: diceSchema.optional() });

export interface Shared extends Project {
  dice?: Dice;
}

const tooLarge = (): InputError =>
  new InputError({
    message: `A link holds at most ${formatCount(MOST_CHARACTERS)} characters, or ${formatCount(MOST_BYTES)} bytes of text`,
    remedy: "Share this scenario as a download instead",
  });

export function packed(shared: Shared): string {
  const bytes = strToU8(JSON.stringify(shared));
  if (bytes.length > MOST_BYTES) throw tooLarge();
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  const link = `${LINK_FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (link.length > MOST_CHARACTERS) throw tooLarge();
  return link;
}

export function unpacked(link: string): Shared {
  if (link.length > MOST_CHARACTERS) throw tooLarge();
  const [format, base64] = link.split(".");
  if (Number(format) > LINK_FORMAT) {
    throw new InputError({ message: "This link is from a later release", remedy: "Upgrade potestas-sim" });
  }
  try {
    const deflated = strToU8(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), true);
    // Whatever does not fit is cut off, and then fails to parse.
    const bytes = inflateSync(deflated, { out: new Uint8Array(MOST_BYTES) });
    const shared = linkSchema.parse(JSON.parse(strFromU8(bytes)));
    if (Object.hasOwn(shared.files, shared.path)) return shared;
  } catch {
    // Every way of failing has the one remedy.
  }
  throw new InputError({ message: "This link is damaged, or was cut short", remedy: "Ask for it to be sent again" });
}
