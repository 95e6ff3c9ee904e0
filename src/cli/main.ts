#!/usr/bin/env node
import { loadBundle } from "./bundles.js";

await loadBundle<{ main(): Promise<never> }>("program").main();
