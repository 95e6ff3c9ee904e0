#!/usr/bin/env node
import { enableCompileCache } from "node:module";

enableCompileCache();

// scripts/bundle-cli.mjs makes this from src/program/program.ts.
const { main } = await import(new URL("../bundle/program.js", import.meta.url).href);
await main();
