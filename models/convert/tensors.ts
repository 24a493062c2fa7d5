// Reading safetensors files, and writing the numbers of ggml's formats.
import { readFileSync } from "node:fs";

export interface Tensor {
  name: string;
  dtype: string;
  /** Outermost first, as PyTorch has them. ggml's order is the reverse. */
  shape: number[];
  data: Buffer;
}

export const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));

export function readTensors(path: string): Tensor[] {
  const file = readFileSync(path);
  const start = 8 + Number(file.readBigUInt64LE());
  const { __metadata__, ...header } = JSON.parse(file.toString("utf8", 8, start));
  return Object.keys(header).map((name) => {
    const { dtype, shape, data_offsets } = header[name];
    return { name, dtype, shape, data: file.subarray(start + data_offsets[0], start + data_offsets[1]) };
  });
}

export const ints = (...values: number[]) => Buffer.from(Int32Array.from(values).buffer);
export const floats = (values: number[]) => Buffer.from(Float32Array.from(values).buffer);

/** Single precision to half, to the nearest. No weight is large enough to overflow. */
function toHalves(singles: Buffer): Buffer {
  const halves = new Uint16Array(singles.length / 4);
  for (let at = 0; at < halves.length; at++) {
    const bits = singles.readUInt32LE(at * 4);
    const size = bits & 0x7fffffff;
    const isTiny = size < 113 << 23;
    const half = isTiny
      ? Math.round(Math.abs(singles.readFloatLE(at * 4)) * 2 ** 24)
      : (size - (112 << 23) + 0x1000) >> 13;
    halves[at] = ((bits >>> 16) & 0x8000) | half;
  }
  return Buffer.from(halves.buffer);
}

export const GGML_MAGIC = 0x67676d6c;

/** One tensor of a whisper.cpp file. */
export function ggmlTensor({ name, shape, data }: Tensor, isHalf: boolean): Buffer {
  const head = ints(shape.length, name.length, Number(isHalf), ...shape.toReversed());
  return Buffer.concat([head, Buffer.from(name), isHalf ? toHalves(data) : data]);
}

export const renamed = (name: string, changes: [string | RegExp, string][]) =>
  changes.reduce((result, [from, to]) => result.replace(from, to), name);
