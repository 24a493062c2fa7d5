import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { Prose } from "./Prose.tsx";

const html = (text) =>
  renderToStaticMarkup(<Prose text={text} />).replace(/ (class|dir|rel)="[^"]*"|<\/?div[^>]*>|(?<=>)\n/g, "");

test("headings, lists and paragraphs are told apart, and a list keeps its numbers", () => {
  expect(html("# Rules\nBe kind.\nAlways.\n\n- one\n- two\n\n7. seven\n### Small\n#hashtag")).toBe(
    '<h2>Rules</h2><p>Be kind.\nAlways.</p><ul><li>one</li><li>two</li></ul><ol start="7"><li>seven</li></ol><h3>Small</h3><p>#hashtag</p>',
  );
});

test("bold words and links are found", () => {
  expect(html("**Write** to [us](mailto:a@example.com) or [read](/privacy).")).toBe(
    '<p><strong>Write</strong> to <a href="mailto:a@example.com">us</a> or <a href="/privacy">read</a>.</p>',
  );
});

test.each([
  "<b>hi</b>",
  "[a](javascript:go)",
  "[a](data:text/html,x)",
  "[a](//example.com)",
  "![a](/x)",
  "**open",
])("%s stays text", (text) => expect(html(text)).toMatch(/^<p>[^<]+<\/p>$/));
