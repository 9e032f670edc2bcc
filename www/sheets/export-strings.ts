import { translations } from "../ui/language.ts";
import { counted } from "./strings.ts";

export const exportStrings = translations(
  {
    heading: "Download the marks",
    complete: (students: number) => `Every answer is marked: ${counted(students, "student")} with a total.`,
    incomplete: (answers: number, students: number) =>
      `${counted(answers, "answer")} still unmarked, leaving ${counted(students, "student")} without a total. Those cells stay empty, and those students are left out of the gradebook files. Suggestions are never exported.`,
    workbook: {
      name: "Workbook",
      about: "A sheet of students with their totals, and a sheet of answers. Redpencil can read it back.",
      file: "marks",
    },
    students: { name: "Totals", about: "A row for each student, with each mark and the total.", file: "totals" },
    answers: {
      name: "Answers",
      about: "A row for each answer: its mark, how it was given, key points and comment. Redpencil can read it back.",
      file: "answers",
    },
    moodle: {
      name: "Moodle gradebook",
      about: "In Grades › Import, map the three columns to the student, a grade item and its feedback.",
      file: "for Moodle",
    },
    canvas: {
      name: "Canvas gradebook",
      about: "In Grades › Import, choose the assignment, or let Canvas make a new one.",
      file: "for Canvas",
    },
    download: (format: string) => `Download ${format}`,
    scope: (questions: number) =>
      `A total covers only the ${counted(questions, "question")} in this project. If the quiz had others, import it as an item of its own.`,
    unknown: (ids: string) => `Left out, with no identifier of their own: ${ids}`,
    noneKnown: "Not available: the class file has nothing by which this gradebook recognises a student.",
    untitled: "Redpencil",
    failed: "The file could not be made. Your marks are unchanged; please try again.",
  },
  {
    heading: "下载成绩",
    complete: (students) => `所有答案都已评分，${students} 名学生都有总分。`,
    incomplete: (answers, students) =>
      `还有 ${answers} 个答案未评分，${students} 名学生因此没有总分。相应的单元格会留空，这些学生也不会写入成绩册文件。建议分数不会导出。`,
    workbook: { name: "工作簿", about: "一张学生总分表，一张逐题明细表。可以重新导入 Redpencil。", file: "成绩" },
    students: { name: "学生总分", about: "每名学生一行，含各题得分和总分。", file: "总分" },
    answers: {
      name: "逐题明细",
      about: "每个答案一行，含得分、评分方式、得分点和评语。可以重新导入 Redpencil。",
      file: "明细",
    },
    moodle: {
      name: "Moodle 成绩册",
      about: "在“成绩 › 导入”中，把三列依次对应到学生、成绩项及其反馈。",
      file: "Moodle",
    },
    canvas: { name: "Canvas 成绩册", about: "在“评分 › 导入”中选择对应的作业，或让 Canvas 新建一个。", file: "Canvas" },
    download: (format) => `下载 ${format}`,
    scope: (questions) => `总分只包含本项目的 ${questions} 道题。如果测验还有其他题目，请导入为单独的成绩项。`,
    unknown: (ids) => `以下学生没有唯一的标识，不会写入：${ids}`,
    noneKnown: "无法生成：答卷里没有这个成绩册用来识别学生的信息。",
    untitled: "Redpencil",
    failed: "无法生成文件。你的评分没有变动，请重试。",
  },
);
