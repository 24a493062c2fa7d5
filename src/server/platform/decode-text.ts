import { msg } from "../../contract/words.ts";
import { badInput } from "./errors.ts";

const UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"];
/** The code pages that Windows saves in, each with the languages, or else the scripts, that it is used for. */
const CODE_PAGES = {
  cp1250: "bs cs hr hu pl ro sk sl sq",
  cp1254: "az tr",
  cp1257: "et lt lv",
  cp1258: "vi",
  cp1252: "Latn",
  cp1251: "Cyrl",
  cp1253: "Grek",
  cp1255: "Hebr",
  cp1256: "Arab",
  cp874: "Thai",
  cp932: "Jpan",
  cp949: "Kore",
  gb18030: "Hans",
  big5hkscs: "Hant",
};
/** Under this confidence, the detector tells a few accents from Chinese no better than chance. */
const SURE = 0.05;

function codePageOf(tag: string): string | undefined {
  const { language, script } = new Intl.Locale(tag).maximize();
  const uses = (users: string) => users.split(" ").some((user) => user === language || user === script);
  return Object.entries(CODE_PAGES).find(([, users]) => uses(users))?.[0];
}

/** A file's text. The code page of `language` is believed on less evidence than the others. */
export async function decodeText(bytes: Buffer, language: string): Promise<string> {
  // The detector's models take a tenth of a second to load, and most processes never need them.
  const [{ chardet }, { default: iconv }] = await Promise.all([import("jschardet"), import("iconv-lite")]);
  const includeEncodings = [...UNICODE, ...Object.keys(CODE_PAGES)];
  const expected = codePageOf(language);
  const { encoding } =
    chardet
      .detectAll(bytes, { includeEncodings, compatNames: false, ignoreThreshold: true })
      .find((guess) => guess.confidence >= SURE || guess.encoding === expected) ?? {};
  const name = encoding?.replace(/-sig$/, "") ?? "";
  const text = iconv.encodingExists(name) ? iconv.decode(bytes, name) : null;
  if (text !== null && !text.includes("\ufffd")) return text;
  throw badInput(
    "unknown_encoding",
    msg("That file isn't text in an encoding that we can tell. Save it as UTF-8."),
  );
}
