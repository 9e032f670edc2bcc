import { translations } from "../ui/language.ts";

export const strings = translations(
  {
    a: "Reference",
    b: "Answer",
    similarity: "Similarity",
    attention: "Attention",
    picture: (rows: number, columns: number) =>
      `Matrix of ${rows} by ${columns}. Use the arrow keys to read each cell.`,
    hint: "Point at a cell or a word to see what it links.",
    empty: "There are no words to compare.",
    asText: "Show as a table",
    closest: "Strongest link",
  },
  {
    a: "参考答案",
    b: "学生答案",
    similarity: "相似度",
    attention: "注意力",
    picture: (rows: number, columns: number) => `${rows} 行 ${columns} 列的矩阵。可用方向键逐格查看。`,
    hint: "指向一个方格或词语，查看它的对应关系。",
    empty: "没有可比较的词语。",
    asText: "以表格显示",
    closest: "最强对应",
  },
);
