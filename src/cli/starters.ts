export * from "../scenario/starters.js";
