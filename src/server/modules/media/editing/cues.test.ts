import { expect, test } from "vitest";
import { readCues, writeWebVtt } from "./cues.ts";

const SRT = "1\n00:00:01,000 --> 00:00:02,500\n“Café”\n<i>42</i>\n\n2\n00:01:03,040 --> 01:00:04,000\n1999\n";
const VTT =
  "WEBVTT\n\n00:00:01.000 --> 00:00:02.500\n“Café”\n<i>42</i>\n\n00:01:03.040 --> 01:00:04.000\n1999\n";
const clean = (content) => writeWebVtt(readCues(Buffer.from(content)));

test.each([
  ["SRT", SRT],
  ["WebVTT", VTT],
  ["CRLF and a byte-order mark", `\ufeff${SRT.replaceAll("\n", "\r\n")}`],
  ["CR", SRT.replaceAll("\n", "\r")],
  ["doubled line ends", SRT.replaceAll("\n", "\n\n")],
  ["no blank lines", SRT.replaceAll("\n\n", "\n")],
  ["UTF-16", Buffer.from(`\ufeff${SRT}`, "utf16le")],
  ["big-endian UTF-16 with no mark", Buffer.from(VTT, "utf16le").swap16()],
  ["Windows-1252", Buffer.from(SRT.replace("“", "\x93").replace("”", "\x94"), "latin1")],
  [
    "notes, styles and named cues",
    VTT.replace("\n\n00:01:03", "\n\nNOTE a\nb\n\nSTYLE\n::cue {}\n\nend\n01:03"),
  ],
])("%s gives the same clean WebVTT", (_form, content) => {
  expect(clean(content)).toBe(VTT);
});

test("styling is dropped and other markup stays text", () => {
  const text = '{\\an8}<font color="red">A & B</font> <script> <3 -->';
  expect(clean(`0:01 --> 0:02 line:10% X1:4\n${text}`)).toBe(
    "WEBVTT\n\n00:00:01.000 --> 00:00:02.000 line:10%\nA &amp; B &lt;script&gt; &lt;3 --&gt;\n",
  );
});

test.each([
  [SRT.replace("00:01:03,040", "00:01:o3,040"), /^Line 7: write the times like/],
  [SRT.replace("00:01:03", "00:61:03"), /^Line 7: 00:61:03,040 is not a time/],
  [SRT.replace("00:00:02", "00:00:00"), /^Line 2: this caption ends before it starts/],
  ["Just words", /no captions/],
  [SRT + "\n".repeat(30_000), /at most 30,000 lines/],
])("a fault is named with its line (%#)", (content, message) => {
  expect(() => clean(content)).toThrow(message);
});
