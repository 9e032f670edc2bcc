/** Whole jobs as users meet them: through each face, in each language, on few and many texts, short and long. */
import { type Cell, chosenCells, type Figures } from "./jobs/cells.ts";
import * as commandLine from "./jobs/command-line.ts";
import * as library from "./jobs/library.ts";
import { SOURCE } from "./jobs/material.ts";
import * as grade from "./jobs/page-marking.ts";
import * as methods from "./jobs/page-methods.ts";
import { printTable } from "./lib/machine.ts";

type Job = { title: string } & Partial<Record<Cell["face"], (cell: Cell) => Promise<Figures>>>;
type Figure = Figures[string];

const marking = { library: library.marking, "command-line": commandLine.marking };
const training = { page: methods.training, library: library.training, "command-line": commandLine.training };
const JOBS: Record<Cell["job"], Job> = {
  marking: { title: "Marking a new class", page: grade.marking, ...marking },
  taught: { title: "With a fifth marked", page: grade.taught, ...marking },
  export: { title: "With all marked", page: grade.exporting },
  compare: { title: "Compare", page: methods.compare, library: library.compare },
  match: { title: "MatchPyramid", ...training },
  classify: { title: "MVCA", ...training },
};
const LANGUAGES = { en: "English", zh: "Chinese" };

function written(figure: Figure | undefined): string {
  if (typeof figure !== "number") return figure ? `${figure.megabytes.toFixed(0)} MB` : "";
  return figure < 995 ? `${figure.toFixed(0)} ms` : `${(figure / 1000).toFixed(1)} s`;
}

function growth(bySize: Map<number, Figure>): string {
  const [few, many] = [bySize.get(1000), bySize.get(10_000)];
  return typeof few === "number" && typeof many === "number" ? `${(many / few).toFixed(1)}×` : "";
}

async function runJob(job: Job, cells: Cell[]): Promise<void> {
  const lines = new Map<string, { names: string[]; bySize: Map<number, Figure> }>();
  for (const cell of cells) {
    console.error(Object.values(cell).join(" "));
    for (const [name, figure] of Object.entries((await job[cell.face]?.(cell)) ?? {})) {
      const names = [name, cell.face.replace("-", " "), `${LANGUAGES[cell.language]}, ${cell.length}`];
      const line = lines.get(names.join()) ?? { names, bySize: new Map() };
      lines.set(names.join(), line);
      line.bySize.set(cell.size, figure);
    }
  }
  const sizes = [...new Set(cells.map(({ size }) => size))].sort((a, b) => a - b);
  const showsGrowth = [...lines.values()].some(({ bySize }) => growth(bySize));
  const rows = [...lines.values()].map(({ names, bySize }) => [
    ...names,
    ...sizes.map((size) => written(bySize.get(size))),
    ...(showsGrowth ? [growth(bySize)] : []),
  ]);
  const columns = [...sizes.map((size) => size.toLocaleString("en")), ...(showsGrowth ? ["Ten times"] : [])];
  printTable([job.title, "Face", "Texts", ...columns], rows);
}

export async function run(selectors: string[]): Promise<void> {
  const cells = chosenCells(selectors);
  console.log(`${SOURCE}\n`);
  for (const [name, job] of Object.entries(JOBS)) {
    const own = cells.filter((cell) => cell.job === name && job[cell.face]);
    if (own.length > 0) await runJob(job, own);
  }
}
