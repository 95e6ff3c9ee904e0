// Saves V8's bytecode for the command line's bundles, after some small commands have called the functions that most
// commands need. Any other function is compiled when it is called, as usual. It writes in the current folder.
import { loadBundle, saveBytecode } from "../dist/cli/bundles.js";

const SMALL = "--trials 500 --workers 1";
const REHEARSAL = [
  "--help",
  ...["challenge", "stealth", "check", "adventure"].flatMap((kind) => [
    `init ${kind}.yaml --kind ${kind}`,
    `run ${kind}.yaml ${SMALL}`,
  ]),
  "validate challenge.yaml",
  "explain challenge.yaml",
  "trace challenge.yaml --trial 0",
  `tune challenge.yaml --win-rate 0.7 --max 5 ${SMALL}`,
  `sweep challenge.yaml --vary successes=3..5 ${SMALL}`,
];

const { execute } = loadBundle("program");
for (const line of REHEARSAL) {
  if ((await execute(line.split(" "))) !== 0) throw new Error(`This failed: potestas ${line}`);
}
saveBytecode();
