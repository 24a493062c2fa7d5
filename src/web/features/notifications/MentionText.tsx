import { Link } from "react-router";
import { splitMentions } from "../../../contract/mentions.ts";

/** Users' text, with each @mention as a link to that profile. */
export function MentionText({ text }: { text: string }) {
  return splitMentions(text).map((piece, index) =>
    piece.username ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of a text never move
      <Link key={index} to={`/profile/${piece.username}`} className="font-bold text-link hover:underline">
        <bdi>{piece.text}</bdi>
      </Link>
    ) : (
      piece.text
    ),
  );
}
