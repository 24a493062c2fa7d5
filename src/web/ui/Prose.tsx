import Markdown, { type Components, type Options } from "react-markdown";

/** Only to the web, to an email address, or to a path on this site. */
const SAFE_LINK = /^(https?:\/\/|mailto:|\/(?![/\\]|%5C))/i;

const heading: Components["h2"] = ({ children, id }) => (
  <h2 id={id} dir="auto" className="mt-3 text-xl font-extrabold">
    {children}
  </h2>
);
const subheading: Components["h3"] = ({ children, id }) => (
  <h3 id={id} dir="auto" className="mt-1 font-extrabold">
    {children}
  </h3>
);

const COMPONENTS: Components = {
  // The page's title is its h1.
  ...{ h1: heading, h2: heading, h3: subheading, h4: subheading, h5: subheading, h6: subheading },
  p: ({ children }) => (
    <p dir="auto" className="whitespace-pre-line">
      {children}
    </p>
  ),
  ul: ({ children }) => (
    <ul dir="auto" className="list-disc ps-6">
      {children}
    </ul>
  ),
  ol: ({ children, start }) => (
    <ol dir="auto" start={start} className="list-decimal ps-8">
      {children}
    </ol>
  ),
  pre: ({ children }) => <pre className="whitespace-pre-wrap">{children}</pre>,
  img: ({ alt }) => alt,
  a: ({ children, href = "" }) =>
    SAFE_LINK.test(href) ? (
      <a href={href} rel="noreferrer" className="font-semibold text-link underline">
        {children}
      </a>
    ) : (
      children
    ),
};

/** Markdown. HTML in it stays text. */
export function Prose({ text, components, ...plugins }: { text: string } & Options) {
  return (
    <div className="flex flex-col gap-3 text-lg leading-relaxed wrap-anywhere">
      <Markdown {...plugins} components={{ ...COMPONENTS, ...components }}>
        {text}
      </Markdown>
    </div>
  );
}
