/** The project store of a local file, whose storage every other local file can read. */
import { browserStore } from "../desk/storage/browser-store.ts";
import type { ProjectStore } from "../desk/storage/store.ts";
import { seal, unseal } from "./cipher.ts";
import { markUnfiled } from "./unfiled.ts";
import { currentVault, hasLock, heldKey, keyOf } from "./vaults.ts";

/** What stands in place of a project's label. */
interface Cover {
  format: 1;
  vault: string;
  written: number;
  label: string;
}

/** A closed tab cannot be told from an idle one, and a browser can restore it, so its projects are not removed at once. */
const ABANDONED_AFTER_MS = 90 * 24 * 60 * 60 * 1000;

const inner = browserStore("redpencil-offline");
const vaults = new Map<string, string>();

async function covers(): Promise<(Cover & { id: string })[]> {
  return (await inner.list()).map(({ id, label }) => ({ ...JSON.parse(label), id }));
}

/** A project stays in the vault in which it began. */
export async function vaultOf(id: string): Promise<string> {
  const vault = vaults.get(id) ?? (await covers()).find((cover) => cover.id === id)?.vault ?? currentVault();
  vaults.set(id, vault);
  return vault;
}

/** The vault of each project that a passphrase would open. */
export async function lockedProjects(): Promise<string[]> {
  return (await covers()).map(({ vault }) => vault).filter((vault) => !keyOf(vault) && hasLock(vault));
}

/** Frees the space of projects whose key went with their tab. */
export async function removeAbandoned(): Promise<void> {
  for (const { id, vault, written } of await covers()) {
    if (!keyOf(vault) && !hasLock(vault) && Date.now() - written > ABANDONED_AFTER_MS) await sealedStore.remove(id);
  }
}

export const sealedStore: ProjectStore = {
  async list() {
    const open = (await covers()).filter(({ vault }) => keyOf(vault));
    return Promise.all(
      open.map(async ({ id, vault, label }) => ({ id, label: await unseal(heldKey(vault), id, label) })),
    );
  },
  async read(id, from) {
    const key = keyOf(await vaultOf(id));
    if (!key) return [];
    return Promise.all((await inner.read(id, from)).map((text, index) => unseal(key, `${id}/${from + index}`, text)));
  },
  async append(id, at, records, label) {
    const vault = await vaultOf(id);
    const key = heldKey(vault);
    const sealed = await Promise.all(records.map((text, index) => seal(key, `${id}/${at + index}`, text)));
    const cover: Cover = { format: 1, vault, written: Date.now(), label: await seal(key, id, label) };
    return inner.append(id, at, sealed, JSON.stringify(cover));
  },
  async remove(id) {
    await inner.remove(id);
    markUnfiled(id, false);
  },
};
