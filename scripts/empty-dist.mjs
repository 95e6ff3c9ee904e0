// Or a package made in an old checkout would hold modules that have since been deleted.
import { rmSync } from "node:fs";

rmSync("dist", { recursive: true, force: true });
