import type { EncoderError } from "../../pkg/engine.js";
import { translations } from "../ui/language.ts";
import type { EngineError } from "./messaging.ts";
import { NEEDED_BROWSERS } from "./wasm-features.ts";

const strings = translations(
  {
    missing: (pack: string, cause: string) =>
      `The ${pack} language model could not be loaded (${cause}). Check the connection and try again.`,
    damaged: (pack: string, cause: string) =>
      `The ${pack} language model arrived damaged (${cause}). Try again; if it keeps happening, tell whoever runs this site.`,
    engineMissing: (cause: string) =>
      `Part of Redpencil could not be loaded (${cause}). Check the connection and try again.`,
    needsMultilingual: "This file reads only English. For any other language, open redpencil-multilingual.html.",
    needsEnglish: "This needs the English language model. Open redpencil-en.html.",
    tooLong: (most: number) => `A text is longer than ${most} characters. Shorten it, or split it.`,
    tooManyPairs: "These texts are too long to compare word by word.",
    stopped: "The marking engine stopped, perhaps for lack of memory. Close other tabs and try again.",
    noSimd: `Redpencil needs a browser with WebAssembly SIMD: ${NEEDED_BROWSERS}, or anything newer.`,
  },
  {
    missing: (pack, cause) => `无法加载 ${pack} 语言模型（${cause}）。请检查网络后重试。`,
    damaged: (pack, cause) => `${pack} 语言模型文件已损坏（${cause}）。请重试；如果问题持续，请联系网站管理员。`,
    engineMissing: (cause) => `Redpencil 有一部分未能加载（${cause}）。请检查网络后重试。`,
    needsMultilingual: "此文件只能处理英文。中文和其他语言请打开 redpencil-multilingual.html。",
    needsEnglish: "这需要英文语言模型，请打开 redpencil-en.html。",
    tooLong: (most) => `有一段文字超过 ${most} 个字符，请缩短或拆分。`,
    tooManyPairs: "这两段文字太长，无法逐词比较。",
    stopped: "评分引擎已停止，可能是内存不足。请关闭其他标签页后重试。",
    noSimd: `Redpencil 需要支持 WebAssembly SIMD 的浏览器：${NEEDED_BROWSERS} 或更新版本。`,
  },
);

/** A pack's or a worker's failure in the interface language; undefined for any other error. */
export function explainEngineError(error: unknown): string | undefined {
  const detail = (error as EngineError | undefined)?.detail as
    | EncoderError
    | { code: "engine-stopped" | "no-simd" }
    | { code: "engine-missing"; cause: string }
    | undefined;
  switch (detail?.code) {
    case "pack-missing":
      return strings().missing(detail.pack, detail.cause);
    case "pack-damaged":
      return strings().damaged(detail.pack, detail.cause);
    case "pack-not-carried":
      return detail.pack === "multilingual" ? strings().needsMultilingual : strings().needsEnglish;
    case "text-too-long":
      return strings().tooLong(detail.most);
    case "too-many-word-pairs":
      return strings().tooManyPairs;
    case "engine-missing":
      return strings().engineMissing(detail.cause);
    case "encoding-failed":
    case "engine-stopped":
      return strings().stopped;
    case "no-simd":
      return strings().noSimd;
    default:
      return undefined;
  }
}
