/** Whether a module is valid whose one function applies `instruction` to a vector of zeros. */
function accepts(instruction: number[]): boolean {
  const zeros = [0x41, 0x00, 0xfd, 0x0f];
  const body = [0x00, ...zeros, ...instruction, 0x0b];
  const header = [0x00, 0x61, 0x73, 0x6d, 0x01, 0x00, 0x00, 0x00];
  const returnsVector = [0x01, 0x05, 0x01, 0x60, 0x00, 0x01, 0x7b, 0x03, 0x02, 0x01, 0x00];
  const module = [...header, ...returnsVector, 0x0a, body.length + 2, 0x01, body.length, ...body];
  return typeof WebAssembly === "object" && WebAssembly.validate(Uint8Array.from(module));
}

const I8X16_POPCNT = [0xfd, 0x62];
const I32X4_RELAXED_TRUNC_F32X4_S = [0xfd, 0x81, 0x02];

export const NEEDED_BROWSERS = "Chrome 91, Edge 91, Firefox 113, Safari 16.4";

export const isCapable = (): boolean => accepts(I8X16_POPCNT) && typeof DecompressionStream === "function";
export const hasRelaxedSimd = (): boolean => accepts(I32X4_RELAXED_TRUNC_F32X4_S);
