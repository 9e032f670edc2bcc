/** What `encoding` leaves out: long texts, and the other packs. One core is where the peer does best. */
import { AS_SHIPPED, raceInChromium, WITHOUT_VNNI } from "./lib/browser-race.ts";
import { availableWorkloads } from "./lib/encoding-jobs.ts";

export function run(): Promise<void> {
  return raceInChromium(availableWorkloads().slice(1), [AS_SHIPPED, WITHOUT_VNNI], [1]);
}
