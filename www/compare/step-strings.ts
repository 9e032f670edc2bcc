import { translations } from "../ui/language.ts";

export const stepStrings = translations(
  {
    groups: { both: "Both methods", attention: "Mutual attention", pyramid: "MatchPyramid" },
    names: {
      matrix: "Similarity",
      alpha: "α",
      beta: "β",
      weights: "Word weights",
      maps: "Feature maps",
      pooling: "Pooling",
      verdict: "Probabilities",
    },
    says: {
      matrix:
        "Each word becomes a list of numbers. A cell is strong where two words have nearly the same list, and so nearly the same meaning.",
      alpha:
        "α stretches each column from about 0 to about 1. It shows where each word of the second text looks in the first.",
      beta: "β does the same for each row. It shows where each word of the first text looks in the second.",
      weights:
        "Averaging β’s rows gives each word of the second text a weight. α passes those weights back to the first text: that is the attention.",
      maps: "MatchPyramid treats the matrix as a picture. Small filters slide over it, and each lights up at a pattern it has learnt, such as a diagonal of words in the same order.",
      pooling:
        "Each map is cut into a fixed grid that keeps only the strongest value of each part, so texts of any length fit. More filters then look for patterns of patterns.",
      verdict: "Two last layers weigh all those small grids and give each possible answer a probability.",
    },
    secondWeights: "Weights on the second text (mean of β’s rows)",
    firstWeights: "Attention on the first text",
    marks: "What the network trained on your question makes of that",
    markClasses: { none: "No marks", part: "Part marks", full: "Full marks" } as Record<string, string>,
    picture: "The picture",
    pictures: {
      dot: "Dot product",
      cosine: "Cosine",
      indicator: "Same word",
      embedding: "Without context",
      middle: "Middle layer",
    },
    first: "What each filter found",
    pooled: (side: number) => `Pooled to ${side} × ${side}`,
    second: "The second filters",
    last: (side: number) => `Pooled again, to ${side} × ${side}`,
    map: (number: number) => `Map ${number}`,
    peak: (peak: string) => `0 to ${peak}`,
    shippedClasses: { same: "Same meaning", different: "Different meaning", jumbled: "Jumbled words" } as Record<
      string,
      string
    >,
    shippedHint:
      "This small model sees only the picture. It can miss a “not” or a wrong number, and it gives no marks.",
    linearHint:
      "In the improved form a linear model, which reads the words themselves, has a share in these probabilities.",
    noPyramid: "The built-in MatchPyramid was trained with another language model than this site’s. Train one below.",
  },
  {
    groups: { both: "共同的起点", attention: "互注意力", pyramid: "MatchPyramid" },
    names: {
      matrix: "相似度",
      alpha: "α",
      beta: "β",
      weights: "词的权重",
      maps: "特征图",
      pooling: "池化",
      verdict: "概率",
    },
    says: {
      matrix: "每个词都变成一串数字。两个词的数字越接近，意思就越接近，对应方格的颜色也越浓。",
      alpha: "α 把每一列拉伸到大约 0 至 1。它表示文本二的每个词在看文本一的哪里。",
      beta: "β 对每一行做同样的处理。它表示文本一的每个词在看文本二的哪里。",
      weights: "把 β 的各行取平均，文本二的每个词就有了权重。α 再把这些权重传回文本一，这就是注意力。",
      maps: "MatchPyramid 把矩阵当成一幅图。小小的卷积核在图上滑动，遇到学过的图案就亮起来，比如词序相同时形成的斜线。",
      pooling:
        "每张特征图被切成固定的网格，每格只留最大值，这样长短不同的文本都能处理。接着，另一组卷积核再寻找“图案的图案”。",
      verdict: "最后两层网络综合这些小网格，给每种可能的结论算出一个概率。",
    },
    secondWeights: "文本二的权重（β 各行的平均）",
    firstWeights: "文本一得到的注意力",
    marks: "用你的题目训练的网络给出的判断",
    markClasses: { none: "零分", part: "部分得分", full: "满分" },
    picture: "输入的图像",
    pictures: { dot: "点积", cosine: "余弦", indicator: "是否同词", embedding: "不看上下文", middle: "中间层" },
    first: "每个卷积核的发现",
    pooled: (side) => `池化为 ${side} × ${side}`,
    second: "第二组卷积核",
    last: (side) => `再池化为 ${side} × ${side}`,
    map: (number) => `图 ${number}`,
    peak: (peak) => `0 至 ${peak}`,
    shippedClasses: { same: "意思相同", different: "意思不同", jumbled: "词序混乱" },
    shippedHint: "这个小模型只看图像。它可能漏掉“不”字或写错的数字，也不用于评分。",
    linearHint: "改进版中还有一个直接读词语的线性模型，它也参与了这些概率的计算。",
    noPyramid: "内置的 MatchPyramid 是用另一个语言模型训练的，无法在本站使用。请在下方自行训练。",
  },
);
