import { load } from "redpencil";

const grader = await load({ language: "en" });
const answers = [{ text: "Ice has a lower density than water." }, { text: "Because it is very cold." }];
const results = await grader.grade({
  question: "Why does ice float?",
  references: ["Ice is less dense than water."],
  max: 2,
  answers,
});

for (const [index, { suggested }] of results.entries()) console.log(`${suggested}/2 ${answers[index].text}`);
