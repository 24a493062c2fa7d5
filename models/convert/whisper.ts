// OpenAI's Whisper, from the hub's safetensors to whisper.cpp's format.
import { join } from "node:path";
import { floats, GGML_MAGIC, ggmlTensor, ints, readJson, readTensors, renamed } from "./tensors.ts";

export const WHISPER_FILES = ["config.json", "preprocessor_config.json", "vocab.json", "model.safetensors"];

const NAMES: [string | RegExp, string][] = [
  [/^model\./, ""],
  [".layers.", ".blocks."],
  ["final_layer_norm", "mlp_ln"],
  ["encoder.layer_norm", "encoder.ln_post"],
  ["decoder.layer_norm", "decoder.ln"],
  ["_layer_norm", "_ln"],
  ["self_attn", "attn"],
  ["encoder_attn", "cross_attn"],
  ["q_proj", "query"],
  ["k_proj", "key"],
  ["v_proj", "value"],
  ["out_proj", "out"],
  ["fc1", "mlp.0"],
  ["fc2", "mlp.2"],
  ["embed_positions.weight", "positional_embedding"],
  ["embed_tokens", "token_embedding"],
];

/** The vocabulary writes each byte that can't be printed as a character from U+0100 on. */
const UNPRINTABLE = Array.from({ length: 256 }, (_, byte) => byte).filter(
  (byte) => byte <= 32 || (byte >= 127 && byte <= 160) || byte === 173,
);
const bytesOf = (token: string) =>
  Buffer.from([...token].map((sign) => UNPRINTABLE[sign.charCodeAt(0) - 256] ?? sign.charCodeAt(0)));

export function convertWhisper(folder: string): Buffer[] {
  const config = readJson(join(folder, "config.json"));
  const filters = readJson(join(folder, "preprocessor_config.json")).mel_filters;
  const vocabulary = Object.entries<number>(readJson(join(folder, "vocab.json"))).sort(
    ([, a], [, b]) => a - b,
  );
  const sizes = (part: string, positions: number) => [
    positions,
    config.d_model,
    config[`${part}_attention_heads`],
    config[`${part}_layers`],
  ];
  const tensors = readTensors(join(folder, "model.safetensors")).map((tensor) => {
    const name = renamed(tensor.name, NAMES);
    const isHalf = tensor.shape.length > 1 && !name.includes("positional");
    const shape = /conv\d\.bias/.test(name) ? [...tensor.shape, 1] : tensor.shape;
    return ggmlTensor({ ...tensor, name, shape }, isHalf);
  });
  return [
    ints(
      GGML_MAGIC,
      config.vocab_size,
      ...sizes("encoder", config.max_source_positions),
      ...sizes("decoder", config.max_target_positions),
    ),
    ints(config.num_mel_bins, 1, filters.length, filters[0].length),
    floats(filters.flat()),
    ints(vocabulary.length),
    Buffer.concat(
      vocabulary.map(([token]) => bytesOf(token)).flatMap((bytes) => [ints(bytes.length), bytes]),
    ),
    ...tensors,
  ];
}
