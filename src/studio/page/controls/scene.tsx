import type { VNode } from "preact";
import type { Scene } from "../../../scenario/scenario.js";
import { Challenge } from "./challenge.js";
import { Check } from "./check.js";
import type { Place } from "./place.js";
import type { Reach } from "./reach.js";
import { Stealth } from "./stealth.js";

/** The controls that are particular to a scene's kind. `staging` is where its stages are written, if elsewhere. */
export function SceneControls({ reach, scene, staging }: { reach: Reach; scene: Scene; staging?: Place }): VNode {
  if (scene.kind === "challenge") return <Challenge reach={reach} scene={scene} />;
  if (scene.kind === "check") return <Check reach={reach} scene={scene} />;
  return <Stealth place={reach.scene} staging={staging ?? reach.scene} scene={scene} />;
}
