#!/usr/bin/env node
// Node keeps compiled code between runs from version 22.
const modules = process.getBuiltinModule("module") as { enableCompileCache?(): unknown };
modules.enableCompileCache?.();

// scripts/bundle-cli.mjs makes this from src/program/program.ts.
const { main } = await import(new URL("../bundle/program.js", import.meta.url).href);
await main();
