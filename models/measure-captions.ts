// The word error rate and speed of automatic captions, on recordings of people from Debian's archive.
// Usage: tsx models/prepare.ts SIZE && tsx models/measure-captions.ts SIZE
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { inSeconds, NICENESS } from "../src/server/modules/media/index.ts";
import { hear } from "../src/server/modules/speech/hearing/models.ts";
import { PROGRAMS } from "../src/server/platform/programs/index.ts";
import { testModelsFolder } from "./folder.ts";
import { WORDLESS } from "./sounds.ts";

const CLIPS = 3;
const PROMPTS_PER_CLIP = 5;
/** Asterisk's telephone prompts, under CC BY-SA 3.0, by the folder of their voice. */
const VOICES = { en: "en_US_f_Allison", es: "es_MX_f_Allison", fr: "fr_CA_f_June" };
const NUMBERS =
  "zero one two three four five six seven eight nine cero uno dos tres cuatro cinco seis siete ocho nueve zéro un deux trois quatre cinq six sept huit neuf".split(
    " ",
  );

const models = testModelsFolder(process.argv[2] ?? "tiny");
const fileLike = (pattern: RegExp) =>
  join(models, readdirSync(models).find((name) => pattern.test(name)) ?? "");
const model = {
  program: PROGRAMS.whisper.find() ?? "",
  model: fileLike(/^ggml.*q8/),
  detector: fileLike(/silero/),
};
const folder = mkdtempSync(join(tmpdir(), "versus-captions-"));
const unpacked = (...path: string[]) => join(folder, "usr/share", ...path);

function unpack(...packages: string[]): void {
  execFileSync("apt-get", ["download", ...packages], { cwd: folder, stdio: "pipe" });
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".deb")))
    execFileSync("dpkg-deb", ["-x", name, "."], { cwd: folder });
}

/** Processor time of the programs that have ended. Linux counts it in hundredths. */
const childSeconds = () =>
  Number(readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ")[13]) / 100;

/** Levels the sound as an upload's is, and listens with no hint of the language. */
async function listen(inputs: string[], graph: string) {
  const path = join(folder, "clip.flac");
  const output = [
    "-filter_complex",
    `${graph},loudnorm=I=-16`,
    "-ar",
    "16000",
    "-ac",
    "1",
    "-sample_fmt",
    "s16",
    path,
  ];
  execFileSync("ffmpeg", ["-v", "error", "-y", ...inputs.flatMap((input) => ["-i", input]), ...output]);
  const seconds = Number(
    execFileSync("ffprobe", ["-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", path]),
  );
  const began = childSeconds();
  const { language, segments } = await hear(
    model,
    { path, seconds },
    { folder, endsAt: inSeconds(3_600), niceness: NICENESS.background },
  );
  return {
    language,
    seconds,
    text: segments.map(({ text }) => text).join(" "),
    took: childSeconds() - began,
  };
}

/** Case and punctuation don't count, and nor does writing a small number as a digit. */
const wordsOf = (text: string) =>
  (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) =>
    NUMBERS.includes(word) ? String(NUMBERS.indexOf(word) % 10) : word,
  );

function editDistance(said: string[], heard: string[]): number {
  let row = Array.from({ length: heard.length + 1 }, (_, at) => at);
  for (const word of said) {
    const next = [row[0] + 1];
    for (const [at, other] of heard.entries())
      next.push(Math.min(next[at] + 1, row[at + 1] + 1, row[at] + Number(word !== other)));
    row = next;
  }
  return row[heard.length];
}

/** Whole sentences with no signs to spell out, spread evenly through the alphabet. */
function promptsOf(language: keyof typeof VOICES) {
  const list = gunzipSync(
    readFileSync(unpacked(`doc/asterisk-core-sounds-${language}/core-sounds-${language}.txt.gz`)),
  );
  const recorded = readdirSync(unpacked("asterisk/sounds", VOICES[language]));
  const all = [...String(list).matchAll(/^([\w-]+): ([\p{L} ,.']{50,130})$/gmu)].filter(([, name]) =>
    recorded.includes(`${name}.g722`),
  );
  const count = CLIPS * PROMPTS_PER_CLIP;
  return Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]).map(
    ([, name, text]) => ({
      path: unpacked("asterisk/sounds", VOICES[language], `${name}.g722`),
      text,
    }),
  );
}

async function measure(label: string, language: keyof typeof VOICES, music?: string): Promise<void> {
  const prompts = promptsOf(language);
  const sum = { errors: 0, words: 0, seconds: 0, took: 0, named: 0 };
  while (prompts.length > 0) {
    const parts = prompts.splice(0, PROMPTS_PER_CLIP);
    const joined = `concat=n=${parts.length}:v=0:a=1`;
    const graph = music
      ? `${joined},loudnorm=I=-16[said];[${parts.length}]loudnorm=I=-26[under];[said][under]amix=duration=first`
      : joined;
    const heard = await listen([...parts.map(({ path }) => path), ...(music ? [music] : [])], graph);
    const said = wordsOf(parts.map(({ text }) => text).join(" "));
    sum.errors += editDistance(said, wordsOf(heard.text));
    sum.words += said.length;
    sum.seconds += heard.seconds;
    sum.took += heard.took;
    sum.named += Number(heard.language === language);
  }
  const rate = ((100 * sum.errors) / sum.words).toFixed(1);
  const pace = ((60 * sum.took) / sum.seconds).toFixed(1);
  console.log(
    `${label}: ${rate}% of ${sum.words} words wrong; language right in ${sum.named} of ${CLIPS}; ${pace} s of processor time a minute`,
  );
}

unpack(
  "asterisk-moh-opsound-g722",
  ...Object.keys(VOICES).flatMap((code) => [
    `asterisk-core-sounds-${code}`,
    `asterisk-core-sounds-${code}-g722`,
  ]),
);
const songs = readdirSync(unpacked("asterisk/moh")).map((name) => unpacked("asterisk/moh", name));
await measure("English", "en");
await measure("English, with music 10 dB under it", "en", songs[0]);
await measure("Spanish", "es");
await measure("French", "fr");

const wordless = Object.entries(WORDLESS).map(([name, write]) => {
  const path = join(folder, `${name}.wav`);
  write(path);
  return path;
});
let invented = 0;
for (const path of [...songs, ...wordless]) {
  const { text } = await listen([path], "atrim=end=60");
  if (text) console.log(`  ${path.split("/").at(-1)}: "${text}"`);
  invented += Number(text !== "");
}
console.log(
  `Invented words: in ${invented} of ${songs.length} pieces of music and ${wordless.length} other sounds`,
);
rmSync(folder, { recursive: true });
