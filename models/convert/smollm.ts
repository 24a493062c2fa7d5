// SmolLM2, from the hub's safetensors to llama.cpp's GGUF.
import { join } from "node:path";
import { floats, ints, readJson, readTensors, renamed, type Tensor } from "./tensors.ts";

export const SMOLLM_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"];

const VERSION = 3;
const ALIGNMENT = 32;
const VALUE = { uint: 4, int: 5, float: 6, flag: 7, text: 8, list: 9 };
const TENSOR = { f32: 0, bf16: 30 };
const TOKEN = { normal: 1, control: 3 };

const NAMES: [string | RegExp, string][] = [
  [/^model\./, ""],
  ["layers", "blk"],
  ["embed_tokens", "token_embd"],
  [/^norm/, "output_norm"],
  ["input_layernorm", "attn_norm"],
  ["post_attention_layernorm", "ffn_norm"],
  ["self_attn.o_proj", "attn_output"],
  [/self_attn\.(\w)_proj/, "attn_$1"],
  [/mlp\.(\w+)_proj/, "ffn_$1"],
];

const longs = (...values: number[]) => Buffer.from(BigUint64Array.from(values, BigInt).buffer);
const string = (words: string) => Buffer.concat([longs(Buffer.byteLength(words)), Buffer.from(words)]);
const padded = (bytes: Buffer) => Buffer.concat([bytes], Math.ceil(bytes.length / ALIGNMENT) * ALIGNMENT);
const uint = (value: number) => ints(VALUE.uint, value);
const float = (value: number) => Buffer.concat([ints(VALUE.float), floats([value])]);
const text = (value: string) => Buffer.concat([ints(VALUE.text), string(value)]);
const list = (kind: number, items: Buffer[]) =>
  Buffer.concat([ints(VALUE.list, kind), longs(items.length), ...items]);

/** The hub keeps the two halves of each head's rotation apart, and llama.cpp wants them in pairs. */
function interleave({ shape: [rows = 0], data }: Tensor, headRows: number): Buffer {
  const size = data.length / rows;
  const parts = Array.from({ length: rows }, (_, row) => {
    const within = row % headRows;
    const from = row - within + (within % 2) * (headRows / 2) + Math.floor(within / 2);
    return data.subarray(from * size, (from + 1) * size);
  });
  return Buffer.concat(parts);
}

/** A bfloat16 is the upper half of a float32. */
const widen = (data: Buffer) =>
  ints(...Array.from({ length: data.length / 2 }, (_, at) => data.readUInt16LE(at * 2) << 16));

function describe(folder: string, config: ReturnType<typeof readJson>): Record<string, Buffer> {
  const { model, added_tokens } = readJson(join(folder, "tokenizer.json"));
  const tokens = Object.keys(model.vocab).sort((a, b) => model.vocab[a] - model.vocab[b]);
  const isControl = (id: number) => added_tokens.some((token: { id: number }) => token.id === id);
  return {
    "general.architecture": text("llama"),
    "llama.block_count": uint(config.num_hidden_layers),
    "llama.context_length": uint(config.max_position_embeddings),
    "llama.embedding_length": uint(config.hidden_size),
    "llama.feed_forward_length": uint(config.intermediate_size),
    "llama.attention.head_count": uint(config.num_attention_heads),
    "llama.attention.head_count_kv": uint(config.num_key_value_heads),
    "llama.attention.layer_norm_rms_epsilon": float(config.rms_norm_eps),
    "llama.rope.freq_base": float(config.rope_theta),
    "tokenizer.ggml.model": text("gpt2"),
    "tokenizer.ggml.pre": text("smollm"),
    "tokenizer.ggml.tokens": list(VALUE.text, tokens.map(string)),
    "tokenizer.ggml.token_type": list(
      VALUE.int,
      tokens.map((_, id) => ints(isControl(id) ? TOKEN.control : TOKEN.normal)),
    ),
    "tokenizer.ggml.merges": list(VALUE.text, model.merges.map(string)),
    "tokenizer.ggml.bos_token_id": uint(config.bos_token_id),
    "tokenizer.ggml.eos_token_id": uint(config.eos_token_id),
    "tokenizer.ggml.add_bos_token": Buffer.concat([ints(VALUE.flag), Buffer.of(0)]),
    "tokenizer.chat_template": text(readJson(join(folder, "tokenizer_config.json")).chat_template),
  };
}

export function convertSmolLm(folder: string): Buffer[] {
  const config = readJson(join(folder, "config.json"));
  const facts = Object.entries(describe(folder, config));
  let offset = 0;
  const tensors = readTensors(join(folder, "model.safetensors")).map((tensor) => {
    const isNorm = tensor.shape.length === 1;
    const ordered = /[qk]_proj/.test(tensor.name)
      ? interleave(tensor, config.hidden_size / config.num_attention_heads)
      : tensor.data;
    const data = padded(isNorm ? widen(ordered) : ordered);
    const place = [
      ints(tensor.shape.length),
      longs(...tensor.shape.toReversed()),
      ints(isNorm ? TENSOR.f32 : TENSOR.bf16),
      longs(offset),
    ];
    offset += data.length;
    return { entry: Buffer.concat([string(renamed(tensor.name, NAMES)), ...place]), data };
  });
  const header = [
    ...[Buffer.from("GGUF"), ints(VERSION), longs(tensors.length, facts.length)],
    ...facts.flatMap(([key, value]) => [string(key), value]),
    ...tensors.map(({ entry }) => entry),
  ];
  return [padded(Buffer.concat(header)), ...tensors.map(({ data }) => data)];
}
