import type { LearningError } from "../../pkg/engine.js";
import { explainEngineError } from "../engine/errors.ts";
import { asSentence, explainSheetError } from "../sheets/errors.ts";
import { interfaceLanguage } from "../ui/language.ts";

type Wording = { [Code in LearningError["code"]]: (error: Extract<LearningError, { code: Code }>) => string };

/** The English wording is the engine's own. */
const chinese: Wording = {
  "no-labelled-rows": ({ column }) => `“${column}”列全是空的，没有可学习的内容。请先给一些行加上标签。`,
  "one-label": ({ label }) => `所有带标签的行都是“${label}”。训练至少需要两种不同的标签。`,
  "too-many-labels": ({ column, count, most }) =>
    `“${column}”列有 ${count} 种标签，最多只能有 ${most} 种。是否选错了列？`,
  "row-too-long": ({ row, most }) => `第 ${row} 行有一段文字超过 ${most} 个字符。请缩短它，或删除这一行。`,
  "column-used-twice": ({ column }) => `“${column}”列被用了两次。每个视图和标签都要各用一列。`,
  "needs-two-texts": () => "MatchPyramid 需要恰好两列文本。",
  "needs-side-view": () => "TVCA 和 MVCA 需要一个主视图和至少一个辅助视图。",
  "impossible-kernel": ({ size, largest }) => `卷积核的大小须在 1 到 ${largest} 之间，不能是 ${size}。`,
  "zero-limit": () => "每个视图至少要读一句。",
  "impossible-nest-degree": ({ degree }) => `词向量维数须为 2、3、4 或 6，不能是 ${degree}。`,
  "not-a-language-tag": ({ language }) => `“${language}”不是 en、zh 这样的语言代码。`,
  "not-a-model": () => "这不是 Redpencil 的模型文件。",
  "model-too-large": ({ megabytes }) => `文件超过 ${megabytes} MB，不可能是模型文件。`,
  "newer-model": ({ version }) => `这个模型文件的版本是 ${version}，请用更新的 Redpencil 打开。`,
  "damaged-model": () => "模型文件已损坏或不完整。",
  "other-pack": ({ pack }) => `这个模型是用另一个 ${pack} 语言模型训练的，在这里会读错所有文本。请重新训练。`,
  "not-english": ({ row }) =>
    `${row ? `第 ${row} 行` : "这段文字"}不是英文，而这个模型只能读英文。请用相应语言的数据训练。`,
  "not-a-pair-model": () => "这个模型用于文档分类，不能比较两段文本。",
  "not-a-document-model": () => "这个模型用于比较两段文本，不能给文档分类。",
  cancelled: () => "已取消。",
  "model-gone": () => "模型已不在内存中。请重新训练或打开。",
  "no-reference": ({ question }) => `题目 ${question} 没有参考答案，而互注意力需要参考答案。`,
  "too-few-marks": ({ question }) => `题目 ${question} 的已评分答案须包含零分、部分得分、满分中的至少两类。`,
};

/** Any failure of a method's call, in the interface's language. */
export function explainError(error: unknown): string {
  const { message = String(error), detail } = (error ?? {}) as { message?: string; detail?: LearningError };
  if (detail && Object.hasOwn(chinese, detail.code) && interfaceLanguage() === "zh") {
    return (chinese[detail.code] as (error: LearningError) => string)(detail);
  }
  return explainSheetError(error) ?? explainEngineError(error) ?? asSentence(message);
}
