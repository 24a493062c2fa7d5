import { tokenize } from "linkifyjs";
import { Link } from "react-router";

/** Only what is written out in full is a link, so the reader always sees where it leads. */
const WEB_ADDRESS = /^https?:\/\//i;

/** A message's text, with its addresses as links. Those of this site open in place. */
export function LinkedText({ text }: { text: string }) {
  return tokenize(text).map((piece) => {
    if (!piece.isLink || !WEB_ADDRESS.test(piece.v)) return piece.v;
    const isOwn = piece.v.startsWith(`${location.origin}/`);
    return (
      <Link
        key={piece.startIndex()}
        to={piece.v}
        className="underline"
        {...(!isOwn && { target: "_blank", rel: "noreferrer nofollow ugc" })}
      >
        <bdi dir="ltr">{piece.v}</bdi>
      </Link>
    );
  });
}
