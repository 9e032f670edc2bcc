/** `npm run bench` times encoding; `npm run bench -- NAME...` or `-- all` runs other benchmarks in this folder. */
import { readdirSync } from "node:fs";
import { ensureChromium } from "../scripts/lib/chromium.ts";
import { giveUp } from "../scripts/lib/commands.ts";
import { buildProduct } from "../scripts/lib/product.ts";
import { describeProcessor } from "./lib/machine.ts";

const files = readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(".ts") && file !== "run.ts");
const known = files.map((file) => file.slice(0, -".ts".length));
const asked = process.argv.length > 2 ? process.argv.slice(2) : ["encoding"];
const chosen = asked.includes("all") ? known : asked;
if (chosen.some((name) => !known.includes(name))) giveUp(`The benchmarks are: ${known.join(", ")}, all`);

await buildProduct();
ensureChromium();
console.log(`\nProcessor: ${describeProcessor()}\n`);
for (const name of chosen) {
  const benchmark: { run(): Promise<void> } = await import(`./${name}.ts`);
  await benchmark.run();
}
