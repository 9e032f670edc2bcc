/** Reads the files that scripts/lib/offline-files.ts wrote after this script. They stay, for an engine that restarts. */
import type { PackName } from "../../pkg/engine.js";
import { fromBase64 } from "./base64.ts";
import { strings } from "./strings.ts";

const holder = document.getElementById("carried") as HTMLElement;

export function carriedPacks(): PackName[] {
  return holder.dataset.packs?.split(" ") as PackName[];
}

/** Resolves when the browser has begun another file, or reached the end of the page. */
function moreRead(): Promise<void> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => done());
    const done = (): void => {
      observer.disconnect();
      document.removeEventListener("readystatechange", done);
      resolve();
    };
    observer.observe(holder, { childList: true });
    document.addEventListener("readystatechange", done);
  });
}

export async function readCarried(path: string, onBytes?: (count: number) => void): Promise<Uint8Array> {
  // A file is whole once something follows it. `:not(:last-child)` will not do: in WebKit it matches one that is arriving.
  const find = (): HTMLElement | undefined =>
    holder.querySelector(`[data-path="${path}"] + *`)?.previousElementSibling as HTMLElement | undefined;
  while (!find() && document.readyState === "loading") await moreRead();
  const file = find();
  if (!file) throw new Error(strings().incomplete);
  const contents = new Uint8Array(Number(file.dataset.bytes));
  let filled = 0;
  for (const comment of file.childNodes) {
    const piece = fromBase64(comment.nodeValue ?? "");
    contents.set(piece, filled);
    filled += piece.length;
    onBytes?.(piece.length);
  }
  return contents;
}

/** Whether the page was copied to its end. Ask once it has loaded. */
export function isWhole(): boolean {
  return holder.lastElementChild?.localName === "hr";
}
