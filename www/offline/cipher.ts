/** AES-256-GCM on text. Keys and sealed texts are base64, so that any storage can hold them. */
import { fromBase64, toBase64 } from "./base64.ts";

const NONCE_BYTES = 12;

export function randomText(bytes: number): string {
  return toBase64(crypto.getRandomValues(new Uint8Array(bytes)));
}

const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
const imported = (key: string): Promise<CryptoKey> =>
  crypto.subtle.importKey("raw", fromBase64(key), "AES-GCM", false, ["encrypt", "decrypt"]);

/** `place` says where the text belongs, and it will open nowhere else. */
export async function seal(key: string, place: string, text: string): Promise<string> {
  const nonce = randomText(NONCE_BYTES);
  const method = { name: "AES-GCM", iv: fromBase64(nonce), additionalData: utf8(place) };
  return nonce + toBase64(await crypto.subtle.encrypt(method, await imported(key), utf8(text)));
}

/** Rejects if the key or the place is wrong, or the text has been changed. */
export async function unseal(key: string, place: string, sealed: string): Promise<string> {
  const bytes = fromBase64(sealed);
  const method = { name: "AES-GCM", iv: bytes.subarray(0, NONCE_BYTES), additionalData: utf8(place) };
  return new TextDecoder().decode(
    await crypto.subtle.decrypt(method, await imported(key), bytes.subarray(NONCE_BYTES)),
  );
}

export async function keyFromPassphrase(passphrase: string, salt: string, iterations: number): Promise<string> {
  // Input methods differ on full-width letters and composed accents.
  const secret = await crypto.subtle.importKey("raw", utf8(passphrase.normalize("NFKC")), "PBKDF2", false, [
    "deriveBits",
  ]);
  const method = { name: "PBKDF2", hash: "SHA-256", salt: fromBase64(salt), iterations };
  return toBase64(await crypto.subtle.deriveBits(method, secret, 256));
}
