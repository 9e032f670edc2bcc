/** Redpencil and a peer, taking turns at one job. */
import type { Job } from "./encoding-jobs.ts";
import { median } from "./machine.ts";

export const ROUNDS = 5;
const PEER_BATCHES = [1, 8, 32];

/** Each makes one pass, and gives its milliseconds. */
export type TimeOurs = (items: Job["items"]) => Promise<number>;
export type TimePeer = (batches: number[][][]) => Promise<number>;

/** Sorting by length keeps the peer's padding small. */
function inBatches(ids: number[][], size: number): number[][][] {
  const sorted = ids.toSorted((a, b) => b.length - a.length);
  return Array.from({ length: Math.ceil(sorted.length / size) }, (_, at) => sorted.slice(at * size, (at + 1) * size));
}

/** Gives the table's cells: both rates in tokens a second, and their ratio. The peer runs at its best batch size. */
export async function race({ items, ids }: Job, ours: TimeOurs, peer: TimePeer): Promise<string[]> {
  await ours(items);
  await peer(inBatches(ids, 8));
  let best = { batches: [ids], time: Number.POSITIVE_INFINITY };
  for (const batches of PEER_BATCHES.map((size) => inBatches(ids, size))) {
    const time = await peer(batches);
    if (time < best.time) best = { batches, time };
  }
  const [ourTimes, peerTimes]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ourTimes.push(await ours(items));
    peerTimes.push(await peer(best.batches));
  }
  const rate = (times: number[]): string => Math.round((ids.flat().length * 1000) / median(times)).toLocaleString("en");
  return [rate(ourTimes), rate(peerTimes), `${(median(peerTimes) / median(ourTimes)).toFixed(2)}×`];
}

export function describeJob({ ids }: Job): string {
  return `${ids.length} × ${Math.round(ids.flat().length / ids.length)}`;
}
