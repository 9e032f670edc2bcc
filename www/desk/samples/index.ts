import type { Class } from "../../../pkg/engine.js";
import { engine } from "../../engine/site-engine.ts";
import chinese from "./geography-zh.csv?raw";
import english from "./science-en.csv?raw";

/** An invented class, described in its own language. */
export interface Sample {
  language: string;
  title: string;
  description: string;
  /** The project's name, which says that it is invented. */
  name: string;
  csv: string;
}

export const SAMPLES: Sample[] = [
  {
    language: "en",
    title: "Science quiz, in English",
    description: "20 students, 3 questions",
    name: "Science quiz (invented sample)",
    csv: english,
  },
  {
    language: "zh-Hans",
    title: "地理小测（中文）",
    description: "18 名学生，3 道题",
    name: "地理小测（虚构示例）",
    csv: chinese,
  },
];

export function sampleClass(sample: Sample): Promise<Class> {
  return engine().sheets.read({ source: new TextEncoder().encode(sample.csv), options: {} });
}
