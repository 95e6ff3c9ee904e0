import type { Scene } from "../scenario.js";
import type { WrittenScene } from "../schema/scenarios.js";
import { resolveChallenge } from "./challenge.js";
import { resolveCheck } from "./check.js";
import type { Context } from "./context.js";
import { resolveStealth } from "./stealth.js";
import type { Table } from "./table.js";

export function resolveScene(written: WrittenScene, table: Table, context: Context): Scene {
  const scene = sceneOf(written, table, context);
  context.skills.addScene(scene, table);
  return scene;
}

function sceneOf(written: WrittenScene, table: Table, context: Context): Scene {
  if (written.kind === "stealth") return resolveStealth(written, table, context);
  if (written.kind === "check") return resolveCheck(written, table, context);
  return resolveChallenge(written, table, context);
}
