import { t } from "../words.ts";
import { RecountError } from "./shapes.ts";

const MAX_MEGABYTES = 128;

/** For the signed documents that are checked whole. */
export async function readJson(chunks: AsyncIterable<Uint8Array>): Promise<unknown> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const chunk of chunks) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > MAX_MEGABYTES * 2 ** 20)
      throw new RecountError(t("A record is at most {megabytes} MB.", { megabytes: MAX_MEGABYTES }));
  }
  try {
    return JSON.parse(text);
  } catch {
    throw new RecountError(t("The record is damaged or cut off. Download it again."));
  }
}
