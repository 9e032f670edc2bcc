/** The types that both builds of the library export. */
export type { Comparison, FlagKind, GradedAnswer, GradeRequest, Status } from "../../pkg/engine.js";
export type { EngineError } from "../engine/messaging.ts";
export type { DownloadProgress } from "../engine/pack-files.ts";
export type { Grader } from "./grader.ts";
export type { ClassifyOptions, MatchOptions, MethodComparison, Model, Row } from "./methods.ts";
export type { LoadOptions } from "./options.ts";
