// biome-ignore-all lint/suspicious/noArrayIndexKey: pieces of a text have no identity but their place
import { type Block, toBlocks, toSpans } from "./markdown.ts";

function Line({ text }: { text: string }) {
  return toSpans(text).map(({ text, isBold, href }, index) => {
    if (isBold) return <strong key={index}>{text}</strong>;
    if (!href) return text;
    return (
      <a key={index} href={href} rel="noreferrer" className="font-semibold text-link underline">
        {text}
      </a>
    );
  });
}

function Section({ kind, lines, start }: Block) {
  const whole = <Line text={lines.join("\n")} />;
  if (kind === "heading")
    return (
      <h2 dir="auto" className="mt-3 text-xl font-extrabold">
        {whole}
      </h2>
    );
  if (kind === "subheading")
    return (
      <h3 dir="auto" className="mt-1 font-extrabold">
        {whole}
      </h3>
    );
  if (kind === "paragraph")
    return (
      <p dir="auto" className="whitespace-pre-line">
        {whole}
      </p>
    );
  const items = lines.map((line, index) => (
    <li key={index}>
      <Line text={line} />
    </li>
  ));
  if (kind === "bullets")
    return (
      <ul dir="auto" className="list-disc ps-6">
        {items}
      </ul>
    );
  return (
    <ol dir="auto" start={start} className="list-decimal ps-8">
      {items}
    </ol>
  );
}

export function Prose({ text }: { text: string }) {
  return (
    <div className="flex flex-col gap-3 text-lg leading-relaxed wrap-anywhere">
      {toBlocks(text).map((block, index) => (
        <Section key={index} {...block} />
      ))}
    </div>
  );
}
