import { type GradedAnswer, load } from "redpencil";

const grader = await load({ language: "en" });
const results: GradedAnswer[] = await grader.grade({
  references: ["Plants make sugar from light, water and carbon dioxide."],
  max: 1,
  step: 1,
  answers: [{ text: "Plants use light, water and carbon dioxide to make sugar." }, { text: "They eat soil." }],
});
document.querySelector("output")?.replaceChildren(results.map(({ suggested }) => suggested).join(", "));
