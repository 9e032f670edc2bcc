import type { Note, ProjectError } from "../../../pkg/engine.js";
import { translations } from "../../ui/language.ts";
import { count, number } from "./numbers.ts";

type Errors = { [Error in ProjectError as Error["code"]]: (error: Error) => string };
type Notes = { [Kind in Note as Kind["type"]]: (note: Kind) => string };

const errors = translations<Errors>(
  {
    "not-a-project": () => "It is not a Redpencil project file.",
    "project-too-large": ({ megabytes }) => `It is larger than ${megabytes} MB, which no project file is.`,
    "damaged-project": ({ cause }) => `The project is damaged (${cause}).`,
    "newer-project": () => "It was saved by a newer version of Redpencil. Update this one to open it.",
    "empty-class": () => "The class has no answers.",
    "max-needed": () => "The question needs a maximum mark above zero and at most 1,000,000.",
    "unusable-step": () => "The step must be above zero and at most the maximum.",
    "question-too-long": ({ most }) =>
      `A question’s wording, or its references and wrong answers together, must not exceed ${number(most)} characters.`,
    "unusable-point": ({ point }) => `Key point ${point} needs a wording, and a cap or tolerance cannot be negative.`,
    "not-a-mark": ({ text }) => `“${text}” is not a number.`,
    "mark-out-of-range": ({ mark, max }) => `${number(mark)} is not between 0 and ${number(max)}.`,
    "max-below-mark": ({ mark, max }) => `An answer has ${number(mark)}, so the maximum cannot be ${number(max)}.`,
    "nothing-suggested": () => "There is no suggestion to accept. Type a mark.",
    "suggestion-changed": () => "The suggestion has just changed. Look again, then accept it.",
    "still-checking": () => "Suggestions are provisional until the contradiction check has run. Mark one at a time.",
    "spot-check-needed": () => "Answers can be accepted unread only after a spot check has passed.",
    "changed-elsewhere": () => "That has since been changed in another tab, so it was left alone.",
    "no-such-item": () => "There is no such answer or key point here.",
  },
  {
    "not-a-project": () => "这不是 Redpencil 项目文件。",
    "project-too-large": ({ megabytes }) => `它超过 ${megabytes} MB，不可能是项目文件。`,
    "damaged-project": ({ cause }) => `项目已损坏（${cause}）。`,
    "newer-project": () => "它由更新版本的 Redpencil 保存，请先更新再打开。",
    "empty-class": () => "这个班级没有任何作答。",
    "max-needed": () => "请为本题设置大于零且不超过 1,000,000 的满分。",
    "unusable-step": () => "给分间隔须大于零，且不超过满分。",
    "question-too-long": ({ most }) => `题干，以及参考答案与错误示例合计，均不能超过 ${number(most)} 个字符。`,
    "unusable-point": ({ point }) => `第 ${point} 个得分点需要填写内容，且上限和误差不能为负数。`,
    "not-a-mark": ({ text }) => `“${text}”不是数字。`,
    "mark-out-of-range": ({ mark, max }) => `${number(mark)} 不在 0 到 ${number(max)} 之间。`,
    "max-below-mark": ({ mark, max }) => `已有作答得了 ${number(mark)} 分，满分不能设为 ${number(max)}。`,
    "nothing-suggested": () => "没有可采纳的建议分，请直接输入分数。",
    "suggestion-changed": () => "建议分刚刚变了，请再看一眼后采纳。",
    "still-checking": () => "矛盾检查完成前，建议分只是暂定的，请逐份给分。",
    "spot-check-needed": () => "抽查通过后才能免读采纳。",
    "changed-elsewhere": () => "这一项已在另一个标签页中改过，因此保持不变。",
    "no-such-item": () => "这里没有这份作答或这个得分点。",
  },
);

const notes = translations<Notes>(
  {
    undone: () => "Undone.",
    redone: () => "Redone.",
    confirmed: (note) => `${count(note.count, "suggestion")} accepted.`,
    "accepted-unread": (note) => `${count(note.count, "answer")} accepted unread.`,
    "set-up": ({ moved }) =>
      moved > 0 ? `Question saved, and ${count(moved, "mark")} added up again.` : "Question saved.",
    reused: (note) => `Question reused, with ${count(note.count, "marked answer")} to learn from.`,
    "added-late": ({ tally: { added, questions, differing } }) =>
      `${count(added, "answer")} added${questions > 0 ? `, with ${count(questions, "new question")}` : ""}.` +
      (differing > 0
        ? ` ${count(differing, "answer")} left out, since the student already has a different one here. To replace a blank, clear its mark first.`
        : ""),
  },
  {
    undone: () => "已撤销。",
    redone: () => "已重做。",
    confirmed: (note) => `已采纳 ${note.count} 个建议分。`,
    "accepted-unread": (note) => `已免读采纳 ${note.count} 份作答。`,
    "set-up": ({ moved }) => (moved > 0 ? `题目已保存，并重新计算了 ${moved} 个分数。` : "题目已保存。"),
    reused: (note) => `已沿用该题，并从 ${note.count} 份已评作答中学习。`,
    "added-late": ({ tally: { added, questions, differing } }) =>
      `已添加 ${added} 份作答${questions > 0 ? `和 ${questions} 道新题` : ""}。` +
      (differing > 0 ? `另有 ${differing} 份未添加，因为该学生已有不同的作答。若要替换空白作答，请先清除其分数。` : ""),
  },
);

export const messages = translations(
  {
    cannotOpen: (name: string, why: string) => `“${name}” was not opened. ${why}`,
    unexpected: (detail: string) => `Something went wrong: ${detail}`,
    restarted:
      "The engine stopped and was restarted. Every mark on show is safe; check that your last key took effect.",
    gaveWay: "Another tab changed the same thing first, so its change was kept and yours was not.",
    leaveUnsaved: "This project is not saved. Leave it and lose the changes?",
    dismiss: "Dismiss",
  },
  {
    cannotOpen: (name, why) => `未能打开“${name}”。${why}`,
    unexpected: (detail) => `出错了：${detail}`,
    restarted: "引擎意外停止，现已重启。显示的分数都还在，请确认最后一次操作是否生效。",
    gaveWay: "另一个标签页先改动了同一项，已保留它的改动，本页的改动未生效。",
    leaveUnsaved: "此项目尚未保存。仍要离开并放弃改动吗？",
    dismiss: "关闭",
  },
);

export function describeError(error: ProjectError): string | undefined {
  return errors()[error.code]?.(error as never);
}

export function describeNote(note: Note): string {
  return notes()[note.type](note as never);
}
