const WORDS = {
  en: "the ice water salt is less more dense because it freezes melts floats volume mass so and lower point",
  zh: "冰 水 盐 的 密度 比 小 大 因为 所以 凝固点 降低 融化 浮在 水面 体积 质量 结冰",
};

/** Whole numbers below a limit, the same on every run. */
export function dice(): (limit: number) => number {
  let seed = 1;
  return (limit) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % limit;
  };
}

/** Invented answers of `least` to `most` words, nearly all different. */
export function writer(language: keyof typeof WORDS, least: number, most: number): () => string {
  const [words, below] = [WORDS[language].split(" "), dice()];
  return () =>
    Array.from({ length: least + below(most - least + 1) }, () => words[below(words.length)]).join(
      language === "en" ? " " : "",
    );
}
