import {
  type Class,
  columnsIn,
  isBeyondEnglish,
  type LearningProgress,
  type LearningTask,
  type Runtime,
  suggestTask,
  type TextTable,
  Workbench,
} from "../../../pkg/engine.js";

export type ProgressListener = (progress: LearningProgress) => void;

/** A Comlink proxy takes `call`, which Rust uses, for a remote method of that name. */
function local(listener?: ProgressListener): ProgressListener | undefined {
  return listener && ((progress) => void listener(progress));
}

/** Jobs and models are named by ids that the caller chooses. */
export function api(runtime: Runtime) {
  const bench = new Workbench(runtime);
  return {
    columnsIn,
    isBeyondEnglish,
    suggestTask,
    train: (id: string, table: TextTable, task: LearningTask, baseline: boolean, listener?: ProgressListener) =>
      bench.train(id, table, task, baseline, local(listener)),
    trainQuestion: (id: string, marked: Class, question: number, nestDegree: number, listener?: ProgressListener) =>
      bench.trainQuestion(id, marked, question, nestDegree, local(listener)),
    predict: (job: string, id: string, table: TextTable, onlyUnlabelled: boolean, listener?: ProgressListener) =>
      bench.predict(job, id, table, onlyUnlabelled, local(listener)),
    checkModelSize: Workbench.checkModelSize,
    open: bench.open.bind(bench),
    save: bench.save.bind(bench),
    links: bench.links.bind(bench),
    steps: bench.steps.bind(bench),
    release: bench.release.bind(bench),
  };
}
