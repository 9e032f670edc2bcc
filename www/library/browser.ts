import { browserPlatform } from "../engine/browser-platform.ts";
import { loadOn } from "./index.ts";

const here = import.meta.url;
export const load = (o?: object) =>
  loadOn(
    browserPlatform((path) => new URL(path, here)),
    o,
  );
