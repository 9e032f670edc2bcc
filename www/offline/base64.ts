/** The built-in decoder is several times as fast as `atob`, which counts for a pack, but only recent browsers have it. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const builtIn = (Uint8Array as { fromBase64?(text: string): Uint8Array<ArrayBuffer> }).fromBase64?.(text);
  if (builtIn) return builtIn;
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function toBase64(bytes: ArrayBuffer | Uint8Array): string {
  return btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(""));
}
