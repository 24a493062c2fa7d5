import { expect, test } from "vitest";
import { toBlocks, toSpans } from "./markdown.ts";

test("headings, lists and paragraphs are told apart, and a list keeps its numbers", () => {
  expect(toBlocks("# Rules\nBe kind.\nAlways.\n\n- one\n- two\n\n7. seven\n### Small\n#hashtag")).toEqual([
    { kind: "heading", lines: ["Rules"] },
    { kind: "paragraph", lines: ["Be kind.", "Always."] },
    { kind: "bullets", lines: ["one", "two"] },
    { kind: "numbers", lines: ["seven"], start: 7 },
    { kind: "subheading", lines: ["Small"] },
    { kind: "paragraph", lines: ["#hashtag"] },
  ]);
});

test("bold words and links are found", () => {
  expect(toSpans("**Write** to [us](mailto:a@example.com) or [read](/privacy).")).toEqual([
    { text: "Write", isBold: true },
    { text: " to " },
    { text: "us", href: "mailto:a@example.com" },
    { text: " or " },
    { text: "read", href: "/privacy" },
    { text: "." },
  ]);
});

test.each(["<b>hi</b>", "[a](javascript:go)", "[a](data:text/html,x)", "[a](//example.com)", "**open"])(
  "%s stays text",
  (text) => expect(toSpans(text)).toEqual([{ text }]),
);
