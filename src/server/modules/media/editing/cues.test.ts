import { expect, test } from "vitest";
import { alignToClip, readCues, writeWebVtt } from "./cues.ts";

const SRT = "1\n00:00:01,000 --> 00:00:02,500\n“Café”\n<i>42</i>\n\n2\n00:01:03,040 --> 01:00:04,000\n1999\n";
const VTT =
  "WEBVTT\n\n00:00:01.000 --> 00:00:02.500\n“Café”\n<i>42</i>\n\n00:01:03.040 --> 01:00:04.000\n1999\n";
const clean = async (content) => writeWebVtt(await readCues(content));

test.each([
  ["SRT", SRT],
  ["WebVTT", VTT],
  ["CRLF", SRT.replaceAll("\n", "\r\n")],
  ["CR", SRT.replaceAll("\n", "\r")],
  ["doubled line ends", SRT.replaceAll("\n", "\n\n")],
  ["no blank lines", SRT.replaceAll("\n\n", "\n")],
  ["SBV", "0:00:01.000,0:00:02.500\n“Café”[br]<i>42</i>\n\n0:01:03.040,1:00:04.000\n1999\n"],
  [
    "notes, styles and named cues",
    VTT.replace("\n\n00:01:03", "\n\nNOTE a\nb\n\nSTYLE\n::cue {}\n\nend\n01:03"),
  ],
])("%s gives the same clean WebVTT", async (_form, content) => {
  expect(await clean(content)).toBe(VTT);
});

test.each([
  ['<font color="red">A & B</font> <s>x</s> <3 -->', "A &amp; B x &lt;3 --&gt;"],
  ["<v Ana><c.loud>Go</c><00:00:01.500> <laughs>", "Go &lt;laughs&gt;"],
  ["<ruby>踊<rp>(</rp><rt>おど</rt><rp>)</rp></ruby>る", "<ruby>踊<rt>おど</rt></ruby>る"],
  ["{i}One{/i}<br>two", "<i>One</i>\ntwo"],
  ["size: large", "size: large"],
])("%s is shown as %j, and reads back the same", async (text, shown) => {
  const written = await clean(`0:01 --> 0:02\n${text}`);
  expect(written).toBe(`WEBVTT\n\n00:00:01.000 --> 00:00:02.000\n${shown}\n`);
  expect(await clean(written)).toBe(written);
});

test.each([
  ["line:10% X1:4\nUp", "line:10%"],
  [
    "vertical:rl line:-2 position:20%,line-left size:50% align:end\nUp",
    "vertical:rl line:-2 position:20%,line-left size:50% align:end",
  ],
  ["\n{\\an8}Up", "line:0"],
  ["\n{\\an4\\fs20}Up", "line:50%,center align:left"],
])("%j is placed at %s", async (rest, settings) => {
  expect(await clean(`0:01 --> 0:02 ${rest}`)).toContain(`02.000 ${settings}\nUp\n`);
});

test("captions timed from a later hour are moved, and others that miss the clip are refused", async () => {
  const startOf = async (time) => alignToClip(await readCues(`${time} --> 11:00:00\nGo`), 30)[0].start;
  expect(await Promise.all(["00:00:02", "01:00:02", "10:00:02"].map(startOf))).toEqual([2, 2, 2]);
  await expect(startOf("00:05:00")).rejects.toThrow("starts at 00:05:00.000, after this clip has ended");
});

test.each([
  [SRT.replace("00:01:03,040", "00:01:o3,040"), /^Line 7: write the times like/],
  [SRT.replace("00:01:03", "00:61:03"), /^Line 7: 00:61:03,040 is not a time/],
  [SRT.replace("00:00:02", "00:00:00"), /^Line 2: this caption ends before it starts/],
  ["Just words", /no captions/],
  [SRT + "\n".repeat(30_000), /at most 30,000 lines/],
])("a fault is named with its line (%#)", async (content, message) => {
  await expect(clean(content)).rejects.toThrow(message);
});
