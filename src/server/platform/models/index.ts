// A site's speech and language models: an outside server's if the settings name one, and else those installed.
import type { Log } from "../log.ts";
import { PROGRAMS } from "../programs/index.ts";
import type { Settings } from "../settings.ts";
import { type ByRole, findInstalled } from "./installed.ts";
import { type Endpoint, LanguageServer } from "./language-server.ts";

export { type Endpoint, MODEL_THREADS, ModelBusy, WAITED_FOR_NICENESS } from "./language-server.ts";

export interface LocalSpeech {
  program: string;
  model: string;
  detector?: string;
}

/** A running site notices an install within this long. */
const LOOK_AGAIN_MS = 2_000;

const outside = (baseUrl?: string, model?: string, apiKey?: string): Endpoint | null =>
  baseUrl && model ? { baseUrl: baseUrl.replace(/\/$/, ""), model, apiKey, isLocal: false } : null;

export class Models {
  readonly #dataFolder: string;
  readonly #server: LanguageServer;
  readonly #outsideLanguage: Endpoint | null;
  readonly #outsideSpeech: Endpoint | null;
  #seen?: { at: number; paths: ByRole; whisper?: string | null; llama?: string | null };

  constructor(dataFolder: string, settings: Settings, log: Log) {
    this.#dataFolder = dataFolder;
    this.#server = new LanguageServer(log);
    this.#outsideLanguage = outside(settings.AI_BASE_URL, settings.AI_MODEL, settings.AI_API_KEY);
    this.#outsideSpeech = outside(settings.STT_BASE_URL, settings.STT_MODEL, settings.STT_API_KEY);
  }

  get #installed() {
    if (!this.#seen || performance.now() - this.#seen.at > LOOK_AGAIN_MS) {
      const paths = findInstalled(this.#dataFolder);
      const [whisper, llama] = [
        paths.speech && PROGRAMS.whisper.find(),
        paths.language && PROGRAMS.llama.find(),
      ];
      this.#seen = { at: performance.now(), paths, whisper, llama };
    }
    return this.#seen;
  }

  get speech(): Endpoint | LocalSpeech | null {
    if (this.#outsideSpeech) return this.#outsideSpeech;
    const { paths, whisper } = this.#installed;
    return whisper && paths.speech
      ? { program: whisper, model: paths.speech, detector: paths.detector }
      : null;
  }

  get hasLanguage(): boolean {
    return Boolean(this.#outsideLanguage ?? this.#installed.llama);
  }

  /** Lends the language model until `work` ends. It throws `ModelBusy` rather than keep a queue. */
  async withLanguage<T>(work: (endpoint: Endpoint) => Promise<T>, gone?: AbortSignal): Promise<T> {
    if (this.#outsideLanguage) return work(this.#outsideLanguage);
    const path = this.#installed.paths.language;
    if (!path) throw new Error("no language model is installed");
    return this.#server.use(path, work, gone);
  }

  close(): Promise<void> {
    return this.#server.close();
  }
}
