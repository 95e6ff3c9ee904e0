#!/usr/bin/env node
import { loadBundle } from "./bundles.js";

await loadBundle<typeof import("./program.js")>("program").main();
