/** The packs' models as q8 ONNX files, and the Python that makes and runs them. All of it goes in target/peer. */
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { PackName } from "../../pkg/engine.js";
import { announce, giveUp, ROOT, run } from "../../scripts/lib/commands.ts";

const FOLDER = join(ROOT, "target", "peer");
export const PEER_SCRIPTS = join(ROOT, "benches", "peer");

/** For `en` this is a published export. The others are the packs' own sources, which are exported here. */
const REPOSITORIES: Record<PackName, string> = {
  en: "Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9",
  multilingual:
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2/resolve/e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
  "en-nli": "cross-encoder/nli-MiniLM2-L6-H768/resolve/b95119ce93d3e065de6214e38cd4a97b0f2f2c6d",
};

export async function modelFile(path: string, pack: PackName = "en"): Promise<string> {
  const file = join(FOLDER, pack, basename(path));
  if (existsSync(file)) return file;
  announce(`Downloading the peer's ${basename(path)} for ${pack}`);
  const response = await fetch(`${process.env.HF_ENDPOINT ?? "https://huggingface.co"}/${REPOSITORIES[pack]}/${path}`);
  if (!response.ok) giveUp(`${response.url} answered ${response.status}`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, new Uint8Array(await response.arrayBuffer()));
  return file;
}

/** A Python that has ONNX Runtime. */
export function peerPython(): string {
  const [home, onWindows] = [join(FOLDER, "python"), process.platform === "win32"];
  const python = join(home, onWindows ? "Scripts/python.exe" : "bin/python");
  const [wanted, installed] = [join(PEER_SCRIPTS, "requirements.txt"), join(home, "installed.txt")];
  if (existsSync(installed) && readFileSync(installed).equals(readFileSync(wanted))) return python;
  announce("Installing ONNX Runtime for Python");
  run(onWindows ? "python" : "python3", ["-m", "venv", home]);
  run(python, ["-m", "pip", "install", "--quiet", "--requirement", wanted]);
  writeFileSync(installed, readFileSync(wanted));
  return python;
}

export async function q8Model(pack: PackName): Promise<string> {
  if (pack === "en") return modelFile("onnx/model_quantized.onnx");
  const model = join(FOLDER, pack, "model_quantized.onnx");
  if (existsSync(model)) return model;
  await modelFile("config.json", pack);
  const weights = await modelFile("model.safetensors", pack);
  announce(`Exporting the peer's model for ${pack}`);
  run(peerPython(), [join(PEER_SCRIPTS, "export.py"), dirname(model), `${model}.partial`]);
  renameSync(`${model}.partial`, model);
  rmSync(weights);
  return model;
}
