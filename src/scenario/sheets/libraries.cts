// Loading a scenario is synchronous, and most name no spreadsheet. `require` is the one way to load a library late
// without awaiting it, in Node and in a bundle alike, and that is why this file is CommonJS.

/** As much of saxen, which has no types, as is used. */
interface XmlParser {
  on(event: "openTag", handle: (name: string, attributes: () => Record<string, string>, decode: Decode) => void): void;
  on(event: "closeTag", handle: (name: string) => void): void;
  on(event: "text", handle: (text: string, decode: Decode) => void): void;
  on(event: "cdata", handle: (text: string) => void): void;
  /** Throws if the text is not XML. */
  parse(xml: string): void;
}
type Decode = (text: string) => string;

export = {
  csv: (): typeof import("papaparse") => require("papaparse"),
  zip: (): typeof import("fflate") => require("fflate"),
  xml: (): { Parser: new () => XmlParser } => require("saxen"),
};
