import type { Coverage, FlagKind } from "../../pkg/engine.js";

const en = {
  answer: "Your answer",
  check: "Check my answer",
  draw: "Draw the matrix",
  working: "Reading…",
  downloading: (loaded: number, total: number) => `Downloading a language model: ${loaded} of ${total} MB`,
  failed: (cause: string) => `That did not work: ${cause}`,
  blank: "Write an answer first.",
  noReference: "This question has no reference answer, so nothing can be checked.",
  edited: "This is about your earlier answer. Check again when you are ready.",
  point: (number: number, coverage: string) => `Key point ${number}: ${coverage}`,
  coverage: { covered: "covered", unsure: "unsure", "not-found": "not found" } satisfies Record<Coverage, string>,
  mistake: "This seems to be a mistake",
  hint: "Hint:",
  enough: "The points that you have made are enough.",
  mark: (mark: number, max: number) => `Suggested mark: ${mark} out of ${max}`,
  modelAnswer: "Model answer",
  caution: "Checked by a program on this device. It can be wrong.",
  flags: {
    contradiction: "This seems to say the opposite of what is expected.",
    "wrong-number": "A number here seems to be wrong.",
    "keyword-list": "This looks like a list of keywords. Explain it in a sentence.",
    shuffled: "These words seem to be out of order. Write them as a sentence.",
    repeated: "This repeats itself. Say it once.",
    "copied-question": "This repeats the question. Answer it in your own words.",
    hedging: "This offers several answers. Choose one.",
    "addresses-marker": "This speaks to the marker. Just answer the question.",
  } satisfies Record<FlagKind, string>,
};

const zh: typeof en = {
  answer: "你的答案",
  check: "检查答案",
  draw: "画出矩阵",
  working: "正在阅读…",
  downloading: (loaded, total) => `正在下载语言模型：${loaded} / ${total} MB`,
  failed: (cause) => `未能完成：${cause}`,
  blank: "请先写下答案。",
  noReference: "这道题没有参考答案，无法检查。",
  edited: "以下反馈针对修改前的答案。改好后请再检查一次。",
  point: (number, coverage) => `要点 ${number}：${coverage}`,
  coverage: { covered: "已答到", unsure: "不确定", "not-found": "未找到" },
  mistake: "这里似乎有错误",
  hint: "提示：",
  enough: "你答到的要点已经足够。",
  mark: (mark, max) => `建议得分：${mark} / ${max}`,
  modelAnswer: "参考答案",
  caution: "由本机上的程序检查，可能有误。",
  flags: {
    contradiction: "这似乎与正确答案的意思相反。",
    "wrong-number": "这里的数字似乎有误。",
    "keyword-list": "这像是在罗列关键词，请用完整的句子解释。",
    shuffled: "词语的顺序似乎乱了，请写成通顺的句子。",
    repeated: "内容有重复，说一遍就够了。",
    "copied-question": "这只是重复了题目，请用自己的话回答。",
    hedging: "这里给出了几种答案，请选定一种。",
    "addresses-marker": "这是在对阅卷人说话，请直接回答问题。",
  },
};

/** Both tables, because two elements on one page may be in different languages. */
export const STRINGS = { en, zh };
