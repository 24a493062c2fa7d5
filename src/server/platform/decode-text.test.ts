import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeText } from "./decode-text.ts";

const cue = (words) => `1\r\n00:00:01,000 --> 00:00:02,000\r\n${words}\r\n`;

test.each([
  ["utf8", "en", "Plain + simple"],
  ["utf8", "en", "é"],
  ["utf8", "ru", "👍"],
  ["utf16", "en", "Olá"],
  ["utf16-be", "en", "Olá"],
  ["cp1252", "en", "It’s a “café”"],
  ["cp1252", "es", "¡Qué pasa, señor!"],
  ["cp1250", "pl", "Śpiewają i tańczą"],
  ["cp1250", "cs", "Dobrý večer"],
  ["cp1254", "tr", "Yarışma başlıyor"],
  ["cp1251", "uk", "Привіт"],
  ["cp1251", "en", "Добрый вечер, начинаем второй раунд"],
  ["cp1253", "el", "Καλημέρα"],
  ["cp1255", "he", "שלום לכולם"],
  ["cp1256", "ar", "مرحبا بالجميع"],
  ["cp932", "ja", "次のラウンドです"],
  ["cp949", "ko", "안녕하세요"],
  ["gbk", "zh", "比赛开始了"],
  ["big5", "zh-TW", "比賽開始了"],
])("%s is read, given the language %s (%s)", async (encoding, language, words) => {
  expect(await decodeText(iconv.encode(cue(words), encoding), language)).toBe(cue(words));
});

test("a byte-order mark is not part of the text", async () => {
  expect(await decodeText(Buffer.from("\ufeffana"), "en")).toBe("ana");
});

test.each([
  ["too little of an unexpected code page", iconv.encode(cue("é"), "cp1252")],
  ["a file that isn't text", Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "latin1")],
])("%s is refused", async (_what, bytes) => {
  await expect(decodeText(bytes, "hi")).rejects.toThrow("Save it as UTF-8");
});
