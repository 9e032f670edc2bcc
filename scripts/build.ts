import { announce } from "./lib/commands.ts";
import { buildProduct, COMMAND_LINE } from "./lib/product.ts";

await buildProduct();
announce(`The site is in dist/, and the command line is ${COMMAND_LINE}`);
