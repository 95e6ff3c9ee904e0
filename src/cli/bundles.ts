// Runs the scripts that scripts/bundle-cli.mjs makes. Compiling them is much of a short command's time, so the build
// saves V8's bytecode beside each.
import type { Script } from "node:vm";

// Importing these would also load all that they load lazily.
const fs = process.getBuiltinModule("fs");
const vm = process.getBuiltinModule("vm");
const require = process.getBuiltinModule("module").createRequire(import.meta.url);

/** V8 refuses another version's bytecode, but does not check for another build of the same one. */
const BYTECODE = `${process.version}-${process.platform}-${process.arch}.bytecode`;

const loaded = new Map<string, { script: Script; exports: unknown }>();

const fileOf = (name: string, extension: string): URL => new URL(`../bundle/${name}.${extension}`, import.meta.url);

/** Each script is one function, of `module`, `require` and its own URL. It requires another as "bundle:NAME". */
export function loadBundle<Exports>(name: string): Exports {
  if (!loaded.has(name)) {
    const [source, bytecode] = [fileOf(name, "js"), fileOf(name, BYTECODE)];
    const script = new vm.Script(fs.readFileSync(source, "utf8"), {
      filename: source.href,
      cachedData: fs.existsSync(bytecode) ? fs.readFileSync(bytecode) : undefined,
    });
    const module = { exports: {} };
    const link = (id: string): unknown => (id.startsWith("bundle:") ? loadBundle(id.slice(7)) : require(id));
    script.runInThisContext()(module, link, source.href);
    loaded.set(name, { script, exports: module.exports });
  }
  return loaded.get(name)?.exports as Exports;
}

/** V8 compiles a function when it is first called, so this saves only those that have been. */
export function saveBytecode(): void {
  for (const [name, { script }] of loaded) fs.writeFileSync(fileOf(name, BYTECODE), script.createCachedData());
}
