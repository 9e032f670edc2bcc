import { nodePlatform } from "../engine/node-platform.ts";
import { loadOn } from "./index.ts";

const here = import.meta.url;
export const load = (o?: object) =>
  loadOn(
    nodePlatform((path) => new URL(path, here)),
    o,
  );
