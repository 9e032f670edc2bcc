/**
 * A vault is the projects sealed with one key. The tab's keys are in its session storage, and go with it.
 * A lock is a vault's key sealed with a passphrase, and stays.
 */
import { keyFromPassphrase, randomText, seal, unseal } from "./cipher.ts";

interface Lock {
  format: 1;
  salt: string;
  iterations: number;
  key: string;
}

const ITERATIONS = 600_000;
const CURRENT = "redpencil.vault";
const keyName = (vault: string): string => `redpencil.key.${vault}`;
const lockName = (vault: string): string => `redpencil.lock.${vault}`;

export function keyOf(vault: string): string | null {
  return sessionStorage.getItem(keyName(vault));
}

export function hasLock(vault: string): boolean {
  return localStorage.getItem(lockName(vault)) !== null;
}

function hold(vault: string, key: string): string {
  sessionStorage.setItem(keyName(vault), key);
  sessionStorage.setItem(CURRENT, vault);
  return vault;
}

/** Where new projects go: the vault last unlocked, or else one that is made for this tab. */
export function currentVault(): string {
  return sessionStorage.getItem(CURRENT) ?? hold(randomText(12), randomText(32));
}

export function heldKey(vault: string): string {
  const key = keyOf(vault);
  if (!key) throw new Error("this tab does not have the project's key");
  return key;
}

export async function addLock(vault: string, passphrase: string): Promise<void> {
  const salt = randomText(16);
  const key = await seal(await keyFromPassphrase(passphrase, salt, ITERATIONS), vault, heldKey(vault));
  localStorage.setItem(
    lockName(vault),
    JSON.stringify({ format: 1, salt, iterations: ITERATIONS, key } satisfies Lock),
  );
}

/** Resolves to whether the passphrase was that vault's. */
export async function unlock(vault: string, passphrase: string): Promise<boolean> {
  const { salt, iterations, key }: Lock = JSON.parse(localStorage.getItem(lockName(vault)) ?? "");
  const opened = await unseal(await keyFromPassphrase(passphrase, salt, iterations), vault, key).catch(() => undefined);
  if (opened) hold(vault, opened);
  return opened !== undefined;
}
