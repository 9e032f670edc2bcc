/** The notices that say how safe the work is, and offer a project file and a passphrase. */
import { html, nothing, type TemplateResult } from "lit";
import { openProject } from "../desk/open-project.ts";
import { useProjectStore } from "../desk/storage/store.ts";
import { hideNotice, showNotice } from "../site/notices.ts";
import { isWhole } from "./carried-files.ts";
import { Filer } from "./filer.ts";
import { PassphraseDialog } from "./passphrase-dialog.ts";
import { lockedProjects, removeAbandoned, sealedStore, vaultOf } from "./sealed-store.ts";
import { strings } from "./strings.ts";
import { recallUnfiled, unfiled } from "./unfiled.ts";
import { addLock, hasLock, unlock } from "./vaults.ts";

const dialog = new PassphraseDialog();
document.body.prepend(dialog);
let filer: Filer | undefined;
/** The open project's vault, for as long as it has no passphrase. */
let unlockedVault: string | undefined;
/** The vault of each project that awaits its passphrase. */
let locked: string[] = [];

function setPassphrase(vault: string): Promise<void> {
  return dialog.ask("lock", async (passphrase) => {
    await addLock(vault, passphrase);
    await survey();
    return true;
  });
}

function enterPassphrase(): Promise<void> {
  return dialog.ask("unlock", async (passphrase) => {
    const opened = await Promise.all([...new Set(locked)].map((vault) => unlock(vault, passphrase)));
    await survey();
    useProjectStore(sealedStore);
    return opened.includes(true);
  });
}

const part = (words: string, label?: string, act?: () => unknown): TemplateResult =>
  html`<span class="row">${words} ${label ? html`<button class="small" @click=${act}>${label}</button>` : nothing}</span>`;

function filing(filer: Filer): TemplateResult {
  const text = strings();
  if (filer.file.value) return part(text.savingTo(filer.file.value.name));
  const words = filer.hasFailed.value ? text.writeFailed : filer.isBehind ? text.unfiled : text.nothingUnfiled;
  return part(words, text.save, () => filer.save());
}

function parts(): TemplateResult[] {
  const [text, vault] = [strings(), unlockedVault];
  if (filer)
    return [filing(filer), ...(vault ? [part(text.tabOnly, text.lock.offer, () => setPassphrase(vault))] : [])];
  return [
    ...(unfiled.value.size > 0 ? [part(text.unfiledProjects(unfiled.value.size))] : []),
    ...(locked.length > 0 ? [part(text.locked(locked.length), text.unlock.offer, enterPassphrase)] : []),
  ];
}

function draw(): void {
  if (parts().length === 0) return void hideNotice("keeping");
  const needsCare = filer ? filer.isBehind && !filer.file.value : unfiled.value.size > 0;
  showNotice("keeping", {
    tone: needsCare ? "warning" : "info",
    content: () => html`<div class="keeping">${parts()}</div>`,
  });
}

/** Where storage is refused the Grade page says so, and a project file is all that there is to offer. */
async function survey(): Promise<void> {
  try {
    const vault = filer && (await vaultOf(filer.session.journal.id));
    unlockedVault = vault && !hasLock(vault) ? vault : undefined;
    locked = await lockedProjects();
    for (const { id } of await sealedStore.list()) recallUnfiled(id);
    await removeAbandoned();
  } catch {}
  draw();
}

openProject.subscribe((session) => {
  filer = session && new Filer(session);
  filer?.file.subscribe(draw);
  filer?.hasFailed.subscribe(draw);
  void survey();
});
unfiled.subscribe(draw);
void survey();

addEventListener("DOMContentLoaded", () => {
  if (!isWhole()) showNotice("incomplete", { tone: "error", content: () => strings().incomplete });
});
