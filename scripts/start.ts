import { preview } from "vite";
import { ROOT } from "./lib/commands.ts";
import { buildProduct } from "./lib/product.ts";

await buildProduct();
const server = await preview({ root: ROOT });
console.log(`\nRedpencil is at ${server.resolvedUrls?.local[0]}`);
