// Silero's voice detector, from its makers' safetensors to whisper.cpp's format.
import { GGML_MAGIC, ggmlTensor, ints, readTensors, renamed } from "./tensors.ts";

const KIND = "silero-16k";
const [WINDOW, CONTEXT, HIDDEN] = [512, 64, 128];
const LAYERS = [1, 2, 3, 4];

const NAMES: [string | RegExp, string][] = [
  ["stft_conv.weight", "stft.forward_basis_buffer"],
  ["lstm_cell", "decoder.rnn"],
  ["final_conv", "decoder.decoder.2"],
  ...LAYERS.map((layer): [string, string] => [`conv${layer}`, `encoder.${layer - 1}.reparam_conv`]),
  [/^/, "_model."],
];

export function convertSilero(path: string, version: string): Buffer[] {
  const tensors = readTensors(path);
  const layers = LAYERS.flatMap((layer) => {
    const [outputs = 0, inputs = 0, kernel = 0] =
      tensors.find(({ name }) => name === `conv${layer}.weight`)?.shape ?? [];
    return [inputs, outputs, kernel];
  });
  return [
    ints(GGML_MAGIC, KIND.length),
    Buffer.from(KIND),
    ints(
      ...version.split(".").map(Number),
      WINDOW,
      CONTEXT,
      LAYERS.length,
      ...layers,
      HIDDEN,
      HIDDEN,
      HIDDEN,
      1,
    ),
    ...tensors.map((tensor) => {
      const shape = tensor.name === "final_conv.weight" ? [HIDDEN] : tensor.shape;
      return ggmlTensor(
        { ...tensor, shape, name: renamed(tensor.name, NAMES) },
        /conv.*weight/.test(tensor.name),
      );
    }),
  ];
}
