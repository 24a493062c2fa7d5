import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { rich } from "./rich.tsx";

test("tags become elements, and a value that looks like a tag stays text", () => {
  const text = rich("<b>{name}</b> asked <when></when>: <link>answer</link>", {
    name: "<b>{Ana}</b>",
    b: <strong />,
    when: <time>now</time>,
    link: (words) => <a href="/inbox">{words}</a>,
  });
  expect(renderToStaticMarkup(text)).toBe(
    '<strong>&lt;b&gt;{Ana}&lt;/b&gt;</strong> asked <time>now</time>: <a href="/inbox">answer</a>',
  );
});
