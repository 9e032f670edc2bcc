import type { SheetError } from "../../pkg/engine.js";
import { interfaceLanguage } from "../ui/language.ts";

type Wording = { [Code in SheetError["code"]]: (error: Extract<SheetError, { code: Code }>) => string };

const BRING = "请改用含有文字答案的 CSV、XLSX、XLS 或 ODS 文件。";
const SHRINK = "请拆分文件，或删去阅卷用不到的内容。";

/** The English wording is the engine's own. */
const chinese: Wording = {
  "empty-file": () => "文件是空的。",
  "no-rows": () => "文件只有表头，没有数据行。",
  photo: () => `这是照片或扫描件，Redpencil 不能识别手写内容。${BRING}`,
  pdf: () => `这是 PDF 文件。${BRING}`,
  "not-a-spreadsheet": () => `这不是表格文件。${BRING}`,
  "password-protected": () => "文件设有密码。请打开它，另存一份不带密码的副本再导入。",
  "damaged-file": () => "文件已损坏或不完整。请重新下载或保存。",
  "file-too-large": ({ megabytes }) => `文件超过 ${megabytes} MB。${SHRINK}`,
  "unpacks-too-large": ({ megabytes }) => `文件解压后超过 ${megabytes} MB。${SHRINK}`,
  "table-too-large": ({ rows, columns, cells }) =>
    `表格超过 ${rows} 行、${columns} 列或 ${cells} 个单元格。请拆分文件。`,
  "unclosed-quote": ({ row }) => `第 ${row} 行的引号没有闭合，后面几行会被连成一格。`,
  "too-many-cells": ({ row }) => `第 ${row} 行的单元格比表头多。含有分隔符的文字请用英文双引号括起来。`,
  "empty-header-row": ({ row }) => `第 ${row} 行是空行，不能作为表头。`,
  "missing-column": ({ name, found }) => `缺少“${name}”列。现有的列：${found.join("、")}。`,
  "no-answer-column": ({ found }) =>
    `没有“学生答案”（answer）列，也没有哪一列像是答案。现有的列：${found.join("、")}。`,
  "rival-columns": ({ first, second }) => `“${first}”和“${second}”两列的用途似乎相同。请指定用哪一列，或删去一列。`,
  "missing-sheet": ({ name, found }) => `没有名为“${name}”的工作表。现有的工作表：${found.join("、")}。`,
  "rival-sheets": ({ found }) => `有多个工作表含有答案：${found.join("、")}。请选择一个。`,
  "not-a-number": ({ row, column, value }) => `第 ${row} 行：“${column}”列的“${value}”不是数字。`,
  "below-zero": ({ row, column, value }) => `第 ${row} 行：“${column}”列的“${value}”小于零。`,
  "mark-above-maximum": ({ row, question, mark, max }) =>
    `第 ${row} 行：题目 ${question} 的得分 ${mark} 超过了满分 ${max}。`,
  "two-maximums": ({ row, max, earlier }) => `第 ${row} 行：这道题的满分是 ${max}，而前面写的是 ${earlier}。`,
  "unclear-attempt-order": ({ row, other }) =>
    `第 ${row} 行和第 ${other} 行是同一名学生的多次作答，但从日期看不出先后。请把日期改为年份在前，或改用每名学生的最后一行。`,
  "unknown-question": ({ row, name, found }) =>
    `第 ${row} 行：“${name}”不是这份答卷里的题目。现有的题号：${found.join("、")}。`,
  "unreadable-scheme": ({ row }) =>
    `第 ${row} 行：“校正后的评分标准”被改动过，或来自更新版本的 Redpencil。请清空该单元格，再到页面上重新校正。`,
  "in-questions": ({ cause }) => `题目表有问题。${inChinese(cause)}`,
  "cannot-write-workbook": () => "无法生成工作簿，可能有答案超过了单元格的长度上限。请改为下载 CSV。",
  "no-totals": () => "还没有学生的全部答案都已评分，所以没有可导入的总分。",
  "no-identifiers": () => "成绩册无法识别这些学生：答卷里没有他们的邮箱、学号或用户名。",
};

function inChinese(error: SheetError): string {
  return (chinese[error.code] as (error: SheetError) => string)(error);
}

/** The engine words its errors for a terminal. */
export function asSentence(message: string): string {
  const quoted = message.replace(/`([^`]*)`/g, "“$1”");
  return `${quoted.charAt(0).toUpperCase()}${quoted.slice(1)}.`;
}

/** What went wrong, in the interface's language, if the error is one of reading or writing a table. */
export function explainSheetError(error: unknown): string | undefined {
  const { message, detail } = (error ?? {}) as { message?: string; detail?: SheetError };
  if (!message || !detail || !Object.hasOwn(chinese, detail.code)) return undefined;
  return interfaceLanguage() === "zh" ? inChinese(detail) : asSentence(message);
}
