import type { Page } from "@playwright/test";

/** Runs in each worker before its own code. */
function prelude(timerSpeed) {
  const wait = setTimeout;
  self.setTimeout = (then, delay) => wait(then, delay / timerSpeed);
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...parameters) {
      super(...parameters);
      const { memory, network_forward } = this.exports;
      self.kind = network_forward ? "encoder" : "engine";
      // Takes all the address space that is left, so that the allocator's next request is really refused.
      self.exhaustMemory = () => memory.grow(65536 - memory.buffer.byteLength / 65536);
      if (self.isStarved && self.kind === "encoder") self.exhaustMemory();
    }
  };
}

/** Lets a test tell workers apart and starve them. Those started once `window.workersWithMemory` is used up have none. */
export function instrumentWorkers(page: Page, { cores = 2, gigabytes = 8, timerSpeed = 1 } = {}) {
  return page.addInitScript(
    ({ source, cores, gigabytes }) => {
      Object.defineProperties(navigator, { hardwareConcurrency: { value: cores }, deviceMemory: { value: gigabytes } });
      window.workersWithMemory = Infinity;
      window.Blob = class extends Blob {
        constructor(parts, options) {
          const start = () => `self.isStarved = ${window.workersWithMemory-- <= 0}; ${source};`;
          super(options?.type === "text/javascript" ? [start(), ...parts] : parts, options);
        }
      };
    },
    { source: `(${prelude})(${timerSpeed})`, cores, gigabytes },
  );
}

export async function workersOf(page: Page, kind: "engine" | "encoder") {
  const workers = page.workers();
  const kinds = await Promise.all(workers.map((worker) => worker.evaluate(() => self.kind).catch(() => "ended")));
  return workers.filter((_, index) => kinds[index] === kind);
}

/** Distinct, so that each has to be encoded. */
export function manyTexts(count, text = (index) => `answer number ${index} says that the ice melts in the sun`) {
  return Array.from({ length: count }, (_, index) => text(index));
}
