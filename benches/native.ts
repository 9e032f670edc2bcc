/** The command line's encoder, beside native ONNX Runtime. */
import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { giveUp, output } from "../scripts/lib/commands.ts";
import { availableWorkloads, jobFor } from "./lib/encoding-jobs.ts";
import { heldTo, printTable } from "./lib/machine.ts";
import { PEER_SCRIPTS, peerPython, q8Model } from "./lib/peer-files.ts";
import { describeJob, ROUNDS, race } from "./lib/race.ts";

function buildOurs(): string {
  const messages = output("cargo", [
    "bench",
    "--locked",
    "--bench=native-encoding",
    "--no-run",
    "--message-format=json",
  ]);
  const built = messages?.split("\n").map((line) => JSON.parse(line));
  return (
    built?.find(({ target }) => target?.name === "native-encoding")?.executable ??
    giveUp("Failed: cargo bench --bench native-encoding --no-run")
  );
}

/** A program that answers each line of JSON with a time. */
async function startTimer(cores: number, program: string, parameters: string[]) {
  const env = { ...process.env, RAYON_NUM_THREADS: String(cores) };
  const child = await heldTo(cores, () => spawn(program, parameters, { env, stdio: ["pipe", "pipe", "inherit"] }));
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    async time(work: unknown): Promise<number> {
      child.stdin.write(`${JSON.stringify(work)}\n`);
      return Number((await lines.next()).value ?? giveUp(`${program} stopped`));
    },
    end: () => child.stdin.end(),
  };
}

export async function run(): Promise<void> {
  const [program, python] = [buildOurs(), peerPython()];
  const rows: string[][] = [];
  for (const workload of availableWorkloads()) {
    const [job, model] = [await jobFor(workload), await q8Model(workload.pack)];
    for (const cores of [1, 2]) {
      const ours = await startTimer(cores, program, [workload.pack]);
      const peer = await startTimer(cores, python, [join(PEER_SCRIPTS, "native.py"), model, String(cores)]);
      rows.push([`\`${workload.pack}\``, describeJob(job), String(cores), ...(await race(job, ours.time, peer.time))]);
      ours.end();
      peer.end();
    }
  }
  console.log(`Tokens a second, natively; median of ${ROUNDS} rounds.\n`);
  printTable(["Pack", "Texts × tokens", "Cores", "Redpencil", "ONNX Runtime", "Ratio"], rows);
}
