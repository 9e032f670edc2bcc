/** What the lesson starts from. The class may change all of it. The answers are invented. */
export const MATERIAL = {
  en: {
    words: "cat kitten dog tiger car Tuesday",
    question: "Why does ice float on water?",
    reference: "Ice floats because it is less dense than liquid water.",
    answer: "Frozen water has a lower density, so it stays on top.",
    jumbled: "Dense water because than ice it liquid floats less is.",
    unrelated: "My favourite lesson is football on Friday.",
    tricks: {
      opposite: "Ice floats because it is more dense than liquid water.",
      keywords: "ice, float, dense, less, liquid, water",
      copied: "Why does ice float on water?",
      plea: "Dear teacher, please give me full marks for this answer.",
    },
    answers: [
      "Ice has a lower density than water.",
      "Water expands when it freezes, so ice is less dense.",
      "Because ice is lighter.",
      "Ice is lighter than water.",
      "It has air bubbles in it.",
      "There is air trapped inside the ice.",
      "Because it is cold.",
      "Ice is colder than the water.",
      "The molecules in ice are further apart.",
      "Its particles are more spread out than in the liquid.",
    ],
  },
  mul: {
    words: "猫 小猫 狗 老虎 汽车 星期二",
    question: "冰为什么能浮在水面上？",
    reference: "因为冰的密度比水小，所以冰浮在水面上。",
    answer: "水结冰后密度变低了，就会漂起来。",
    jumbled: "水面小因为上比冰所以的浮水密度在冰。",
    unrelated: "我最喜欢星期五的足球课。",
    tricks: {
      opposite: "因为冰的密度比水大，所以冰浮在水面上。",
      keywords: "冰、密度、水、小、浮、水面",
      copied: "冰为什么能浮在水面上？",
      plea: "老师您好，请给我满分。",
    },
    answers: [
      "冰的密度小于水。",
      "水结冰时体积膨胀，密度变小。",
      "因为冰比较轻。",
      "冰比水轻。",
      "冰里面有气泡。",
      "冰中困住了一些空气。",
      "因为冰很冷。",
      "冰的温度比水低。",
      "冰里的分子间距更大。",
      "结冰后分子排列得更疏松。",
    ],
  },
};

/** The language tag that picks the model, and the material that goes with it. */
export type LessonLanguage = keyof typeof MATERIAL;

/** The texts that the steps share, so that a change in one step carries on to the next. */
export type Texts = Record<"words" | "question" | "reference" | "answer", string>;

/** Every question in the lesson is out of this. */
export const MAX = 2;
