import { html, type TemplateResult } from "lit";
import type { AnswerToGrade, GradedAnswer } from "../../pkg/engine.js";
import { strings as markingStrings } from "../desk/strings/marking.ts";
import { engine } from "../engine/site-engine.ts";
import { icon } from "../ui/icons.ts";
import { type LessonLanguage, MAX, type Texts } from "./material.ts";

export function grade(texts: Texts, language: LessonLanguage, answers: AnswerToGrade[]): Promise<GradedAnswer[]> {
  const { question, reference } = texts;
  return engine().text.grade({ question, references: [reference], max: MAX, step: 1, language, answers });
}

export function flagBadges({ flags }: GradedAnswer): TemplateResult[] {
  return flags.map((kind) => html`<span class="badge warning">${icon("flag")} ${markingStrings().flags[kind]}</span> `);
}
