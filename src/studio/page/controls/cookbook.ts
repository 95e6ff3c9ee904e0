// The cookbook's rulesets. They are built into the page, so that every folder and every exported site has them.
import type { WrittenHouseRule } from "../../../scenario/schema/house.js";

export interface Recipe {
  name: string;
  description?: string;
  /** They are switched on and off together. */
  house: Record<string, WrittenHouseRule>;
}

/** Filled in by scripts/bundle-studio.mjs, from scenarios/rules/. */
declare const COOKBOOK_RULESETS: Recipe[];

export const COOKBOOK = COOKBOOK_RULESETS;
