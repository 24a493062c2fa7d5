import { cloneElement, createElement, Fragment, type ReactElement, type ReactNode } from "react";
import { formatMessage, type Values } from "../../contract/words.ts";

type TagsOf<Text> = Text extends `${string}</${infer Tag}>${infer Rest}` ? Tag | TagsOf<Rest> : never;

/** An element takes the tag's words as its children. */
type Wrapper = ReactElement | ((words: ReactNode) => ReactNode);

// Children that are passed one by one need no keys.
const join = (parts: ReactNode[]) => createElement(Fragment, null, ...parts);

/** A text with markup in it, such as `rich("Read the <link>terms</link>.", { link: (words) => <a>{words}</a> })`. */
export function rich<Text extends string>(
  text: Text,
  values: Values<Text> & Record<TagsOf<Text>, Wrapper>,
): ReactNode {
  const handlers = Object.entries(values as Record<string, string | number | Wrapper>).map(
    ([name, value]) => {
      if (typeof value === "function") return [name, (parts: ReactNode[]) => value(join(parts))];
      if (typeof value !== "object") return [name, value];
      return [
        name,
        (parts: ReactNode[]) => (parts.some(Boolean) ? cloneElement(value, {}, ...parts) : value),
      ];
    },
  );
  return join([formatMessage<ReactNode>(text, Object.fromEntries(handlers))].flat());
}
