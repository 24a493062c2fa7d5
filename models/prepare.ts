// Makes a folder of small models for `versus models install --from`, and prints its path last.
// They are converted from their makers' own files, since mirrors of the hub often carry no others.
// Usage: tsx models/prepare.ts [tiny|base|small]
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { installRuntimes, PROGRAMS } from "../src/server/platform/programs/index.ts";
import { parseSettings } from "../src/server/platform/settings.ts";
import { convertSilero } from "./convert/silero.ts";
import { convertSmolLm, SMOLLM_FILES } from "./convert/smollm.ts";
import { convertWhisper, WHISPER_FILES } from "./convert/whisper.ts";
import { testModelsFolder } from "./folder.ts";

const SILERO_VERSION = "6.2.3";
const [size = "tiny"] = process.argv.slice(2);
const folder = testModelsFolder(size);
const scratch = join(folder, "scratch");
const { HF_ENDPOINT } = parseSettings({ HF_ENDPOINT: process.env.HF_ENDPOINT }, { demo: false });

async function download(repository: string, files: string[]): Promise<string> {
  for (const file of files) {
    const reply = await fetch(`${HF_ENDPOINT}/${repository}/resolve/main/${file}`);
    if (!reply.ok || !reply.body)
      throw new Error(`The hub answered ${reply.status} for ${repository}/${file}.`);
    await writeFile(join(scratch, file), reply.body);
  }
  return scratch;
}

/** With a quantizer, to the eight bits of the models that users get. */
async function make(name: string, convert: () => Promise<Buffer[]>, quantizer?: string): Promise<void> {
  if (existsSync(join(folder, name))) return;
  console.log(`Making ${name}...`);
  mkdirSync(scratch, { recursive: true });
  const [whole, quantized] = [join(scratch, "whole"), join(scratch, "quantized")];
  await writeFile(whole, await convert());
  if (quantizer) execFileSync(quantizer, [whole, quantized, "q8_0"], { stdio: "pipe" });
  renameSync(quantizer ? quantized : whole, join(folder, name));
  rmSync(scratch, { recursive: true });
}

async function silero(): Promise<Buffer[]> {
  // Its makers publish it inside their Python package.
  const install = ["install", "--quiet", "--no-deps", "--upgrade", "--target", scratch];
  execFileSync("pip3", [...install, `silero-vad==${SILERO_VERSION}`], { stdio: "pipe" });
  return convertSilero(join(scratch, "silero_vad", "data", "silero_vad_16k.safetensors"), SILERO_VERSION);
}

await installRuntimes();
const toolOf = (name: "whisper" | "llama") => join(dirname(PROGRAMS[name].find() ?? ""), `${name}-quantize`);
await make(
  `ggml-${size}-q8_0.bin`,
  async () => convertWhisper(await download(`openai/whisper-${size}`, WHISPER_FILES)),
  toolOf("whisper"),
);
await make(`ggml-silero-v${SILERO_VERSION}.bin`, silero);
await make(
  "smollm2-135m-instruct-q8_0.gguf",
  async () => convertSmolLm(await download("HuggingFaceTB/SmolLM2-135M-Instruct", SMOLLM_FILES)),
  toolOf("llama"),
);
console.log(folder);
