import { Handshake } from "lucide-react";
import { Link } from "react-router";
import { handleOf } from "../../../../contract/accounts.ts";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { profilePath } from "../../../lib/paths.ts";

export function SponsorLabel({ post: { sponsor } }: { post: Post }) {
  if (!sponsor) return null;
  return (
    <Link
      to={profilePath(sponsor)}
      className="min-h-6 rounded-badge text-sm font-bold wrap-anywhere hover:underline"
    >
      <Handshake className="inline" /> {t("Paid partnership with {handle}", { handle: handleOf(sponsor) })}
    </Link>
  );
}
