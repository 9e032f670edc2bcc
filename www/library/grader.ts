import { proxy } from "comlink";
import type { GradedAnswer, GradeRequest } from "../../pkg/engine.js";
import { createEngine } from "../engine/engine.ts";
import type { Platform } from "../engine/platform.ts";
import type { OnProgress } from "../engine/services/text.ts";
import { methodsLibrary } from "./methods.ts";
import { checkLoadOptions, type LoadOptions, refuseUnknown, requireStrings } from "./options.ts";

export type Grader = Awaited<ReturnType<typeof loadOn>>;

const GRADE_OPTIONS = ["question", "references", "wrongAnswers", "max", "step", "language", "answers", "onProgress"];

/** `platformFor` is given the function that finds the library's files; `beside` is the library's own address. */
export async function loadOn(
  platformFor: (locate: (path: string) => URL) => Platform,
  beside: string,
  options: LoadOptions,
) {
  checkLoadOptions(options);
  const { base, language = "auto" } = options;
  const folder =
    base === undefined ? beside : new URL(`${base}`.replace(/\/?$/, "/"), globalThis.location?.href ?? beside);
  const { calls, close } = createEngine(
    platformFor((path) => new URL(path, folder)),
    options,
  );
  await calls.text.prepare(language).catch((error: unknown) => {
    close();
    throw error;
  });

  return {
    /** One vector of length 1 for each text. */
    async embed(texts: string[]): Promise<Float32Array[]> {
      requireStrings("texts", texts);
      return calls.text.embed(texts, language);
    },

    /** For each English `[premise, hypothesis]`, the chances that the first contradicts the second, entails it, or neither. */
    async infer(pairs: [string, string][]): Promise<Record<"contradiction" | "entailment" | "neutral", number>[]> {
      if (!Array.isArray(pairs) || !pairs.every((pair) => Array.isArray(pair) && pair.length === 2)) {
        throw new TypeError("pairs must be an array of [premise, hypothesis]");
      }
      const [premises, hypotheses] = [pairs.map(([premise]) => premise), pairs.map(([, hypothesis]) => hypothesis)];
      requireStrings("The premises", premises);
      requireStrings("The hypotheses", hypotheses);
      const chances = await calls.text.infer(premises, hypotheses);
      return pairs.map((_, index) => {
        const [contradiction = 0, entailment = 0, neutral = 0] = chances.subarray(3 * index, 3 * index + 3);
        return { contradiction, entailment, neutral };
      });
    },

    ...methodsLibrary(calls.methods, language),

    /** Answers that have a mark teach; every answer gets a result, in order. */
    async grade(options: GradeRequest & { onProgress?: OnProgress }): Promise<GradedAnswer[]> {
      refuseUnknown("grade", options, GRADE_OPTIONS);
      const { onProgress, references = [], wrongAnswers = [], ...request } = options;
      if (!Array.isArray(request.answers)) throw new TypeError("answers must be an array of { text, mark }");
      if (request.answers.some((answer) => "score" in Object(answer) && !("mark" in answer))) {
        throw new TypeError("An answer's mark goes in `mark`, not `score`");
      }
      const answers = request.answers.map((answer) => ({ text: answer?.text, mark: answer?.mark }));
      requireStrings(
        "The answers' texts",
        answers.map(({ text }) => text),
      );
      requireStrings("references", references);
      requireStrings("wrongAnswers", wrongAnswers);
      const whole = { ...request, references, wrongAnswers, answers, language: request.language ?? language };
      return calls.text.grade(whole, onProgress && proxy(onProgress));
    },

    /** The name of the matrix kernel in use. */
    kernel: (): Promise<string> => calls.kernel(),

    /** Ends the workers and frees their memory. A later call starts them again. */
    close,
  };
}
