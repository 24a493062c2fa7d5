// The models that `versus models install` gets. docs/models.md says why these.

export const ROLES = {
  speech: "speech model",
  detector: "voice detector",
  language: "language model",
} as const;
export type Role = keyof typeof ROLES;

export interface HubModel {
  role: Role;
  name: string;
  licence: string;
  repository: string;
  file: string;
}

const whisper = (size: string): HubModel => ({
  role: "speech",
  name: `Whisper ${size}, by OpenAI`,
  licence: "MIT",
  repository: "ggerganov/whisper.cpp",
  file: `ggml-${size}-q8_0.bin`,
});

const SILERO: HubModel = {
  role: "detector",
  name: "Silero VAD 6.2",
  licence: "MIT",
  repository: "ggml-org/whisper-vad",
  file: "ggml-silero-v6.2.0.bin",
};

export const USUAL_MODELS: HubModel[] = [
  whisper("base"),
  SILERO,
  {
    role: "language",
    name: "Qwen2.5 1.5B Instruct, by Alibaba Cloud",
    licence: "Apache-2.0",
    repository: "Qwen/Qwen2.5-1.5B-Instruct-GGUF",
    file: "qwen2.5-1.5b-instruct-q8_0.gguf",
  },
];

export const SMALL_MODELS: HubModel[] = [
  whisper("tiny"),
  SILERO,
  {
    role: "language",
    name: "SmolLM2 360M Instruct, by Hugging Face",
    licence: "Apache-2.0",
    repository: "HuggingFaceTB/SmolLM2-360M-Instruct-GGUF",
    file: "smollm2-360m-instruct-q8_0.gguf",
  },
];
