/**
 * `npm run bench` runs the usual benchmarks, and `npm run bench -- NAME...` or `-- all` others in this folder.
 * An argument such as `size=30,1000` is passed on, to choose among a benchmark's cases.
 */
import { readdirSync } from "node:fs";
import { ensureChromium } from "../scripts/lib/chromium.ts";
import { giveUp } from "../scripts/lib/commands.ts";
import { buildProduct } from "../scripts/lib/product.ts";
import { describeProcessor } from "./lib/machine.ts";

const USUAL = ["encoding", "visits", "jobs"];

const files = readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(".ts") && file !== "run.ts");
const known = files.map((file) => file.slice(0, -".ts".length));
const selectors = process.argv.slice(2).filter((argument) => argument.includes("="));
const names = process.argv.slice(2).filter((argument) => !selectors.includes(argument));
const asked = names.length > 0 ? names : USUAL;
const chosen = asked.includes("all") ? known : asked;
if (chosen.some((name) => !known.includes(name))) giveUp(`The benchmarks are: ${known.join(", ")}, all`);

await buildProduct();
ensureChromium();
console.log(`\nProcessor: ${describeProcessor()}\n`);
for (const name of chosen) {
  const benchmark: { run(selectors: string[]): Promise<void> } = await import(`./${name}.ts`);
  await benchmark.run(selectors);
}
