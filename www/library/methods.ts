/** The published methods' part of the JavaScript library. */
import type {
  AttentionSteps,
  Comparison,
  LearningTask,
  ModelSummary,
  PyramidLayers,
  PyramidSettings,
  SideViewLinks,
  TextTable,
  TrainingOutcome,
  ViewSettings,
} from "../../pkg/engine.js";
import { type JobOptions, type MethodCalls, runJob } from "../methods/jobs.ts";
import { checkLoadOptions, refuseUnknown, requireStrings } from "./options.ts";

/** A table's row, by column name. An array stands for its items joined by `;`. */
export type Row = Record<string, string | number | boolean | readonly string[] | null | undefined>;

export interface TrainingOptions extends JobOptions {
  /** The column that holds the labels: `label` for pairs and `labels` for documents, unless given. */
  label?: string;
  seed?: number;
}

export type MatchOptions = TrainingOptions & PyramidSettings;
export type ClassifyOptions = TrainingOptions &
  ViewSettings & {
    /** The columns to read, the main view first. */
    views: string[];
    /** Also trains the LSTM on the main view alone, for `training.baseline`. */
    baseline?: boolean;
  };

export interface MethodComparison extends Comparison {
  mutualAttention: AttentionSteps;
  matchPyramid: PyramidLayers | undefined;
}

export interface Model extends ModelSummary {
  /** The curve and the held-out scores. A model that was loaded has none. */
  training: TrainingOutcome | undefined;
  /** One for each row. `predicted` is the labels joined by `;`, as the command line prints them. */
  predict(rows: Row[], options?: JobOptions): Promise<{ predicted: string; labels: string[]; confidence: number }[]>;
  /** For a model of pairs: every step that it takes for two texts. */
  compare(a: string, b: string): Promise<MethodComparison>;
  /** For a model of documents: which sentences attend to which keywords. */
  attention(row: Row): Promise<SideViewLinks[]>;
  /** The model file, which the page and the command line open too. */
  save(): Promise<Uint8Array>;
  /** Frees the model's memory. */
  release(): Promise<void>;
}

export interface Methods {
  /** The words, their matrix, and what each method makes of it. `language` overrides the one given to `load`. */
  compare(a: string, b: string, options?: { language?: string | undefined }): Promise<MethodComparison>;
  /** Trains MatchPyramid on the rows (`text_a`, `text_b`, `label`) that have a label. */
  trainMatch(rows: Row[], options?: MatchOptions): Promise<Model>;
  /** Trains MVCA, or the `model` named, on the rows that have labels. */
  trainClassify(rows: Row[], options: ClassifyOptions): Promise<Model>;
  loadModel(file: Uint8Array | ArrayBuffer): Promise<Model>;
}

const SHARED_OPTIONS = ["label", "seed", "form", "onProgress", "signal"];

function tableOf(rows: Row[]): TextTable {
  if (!Array.isArray(rows) || rows.some((row) => typeof row !== "object" || !row || Array.isArray(row))) {
    throw new TypeError("rows must be an array of objects, with a property for each column");
  }
  const header = [...new Set(rows.flatMap(Object.keys))];
  const cell = (value: Row[string]): string => (Array.isArray(value) ? value.join(";") : String(value ?? "")).trim();
  return {
    header,
    rows: rows.map((row) => header.map((name) => cell(row[name]))),
    rowNumbers: rows.map((_, index) => index + 1),
  };
}

export function methodsLibrary(calls: MethodCalls, language?: string): Methods {
  async function compare(a: string, b: string, language?: string, id?: string): Promise<MethodComparison> {
    requireStrings("The two texts", [a, b]);
    const { comparison, mutualAttention, matchPyramid } = await calls.steps(a, b, language, id, false);
    return { ...comparison, mutualAttention, matchPyramid };
  }

  function model(id: string, summary: ModelSummary, training?: TrainingOutcome): Model {
    return {
      ...summary,
      training,
      async predict(rows, options = {}) {
        const table = tableOf(rows);
        if (rows.length === 0) return [];
        const { result } = await runJob(calls, options, (job, listener) =>
          calls.predict(job, id, table, false, listener),
        );
        return result.map(({ labels, confidence }) => ({ predicted: labels.join(";"), labels, confidence }));
      },
      compare: (a, b) => compare(a, b, undefined, id),
      attention: async (row) => calls.links(id, tableOf([row])),
      save: () => calls.save(id),
      release: () => calls.release(id),
    };
  }

  async function train(rows: Row[], task: LearningTask, baseline: boolean, options: JobOptions): Promise<Model> {
    const { id, result } = await runJob(calls, options, (id, listener) =>
      calls.train(id, tableOf(rows), { ...task, language }, baseline, listener),
    );
    return model(id, result.summary, result.outcome);
  }

  return {
    async compare(a, b, options = {}) {
      refuseUnknown("compare", options, ["language"]);
      checkLoadOptions(options);
      return compare(a, b, options.language ?? language);
    },
    async trainMatch(rows, options = {}) {
      refuseUnknown("trainMatch", options, [...SHARED_OPTIONS, "pictures", "kernels", "secondKernel"]);
      const { label = "label", seed = 0, onProgress, signal, ...match } = options;
      return train(
        rows,
        { method: { match }, columns: ["text_a", "text_b"], labelColumn: label, seed },
        false,
        options,
      );
    },
    async trainClassify(rows, options) {
      refuseUnknown("trainClassify", options, [...SHARED_OPTIONS, "views", "model", "limits", "baseline"]);
      const { views, baseline = false, label = "labels", seed = 0, onProgress, signal, ...classify } = options;
      requireStrings("views", views);
      return train(rows, { method: { classify }, columns: views, labelColumn: label, seed }, baseline, options);
    },
    async loadModel(file) {
      const { id, result } = await runJob(calls, {}, (id) => calls.open(id, new Uint8Array(file)));
      return model(id, result);
    },
  };
}
