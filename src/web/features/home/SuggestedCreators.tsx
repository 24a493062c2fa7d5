import { useQuery } from "@tanstack/react-query";
import { apiQuery } from "../../lib/queries.ts";
import { SuggestedPeople } from "../people/SuggestedPeople.tsx";
import { PostLink, PostThumb } from "../posts/PostTile.tsx";
import { SidePanel } from "./SidePanel.tsx";

const SHOWN = 3;

function LatestPosts({ userId }: { userId: number }) {
  const { data = [] } = useQuery(
    apiQuery("GET /api/users/:id/posts", { params: { id: userId }, query: { limit: 10 } }),
  );
  const pictured = data.filter(({ media }) => media?.posterUrl).slice(0, SHOWN);
  if (pictured.length === 0) return null;
  return (
    <li className="mb-2 flex h-22 gap-0.5 overflow-hidden rounded-thumb">
      {pictured.map((post) => (
        <PostLink key={post.id} post={post} className="min-w-0 flex-1 -outline-offset-4 **:object-[50%_56%]">
          <PostThumb post={post} />
        </PostLink>
      ))}
    </li>
  );
}

export function SuggestedCreators() {
  return (
    <SidePanel title="Suggested creators" seeAll="/explore?tab=people">
      <SuggestedPeople limit={SHOWN} below={({ id }) => <LatestPosts userId={id} />} />
    </SidePanel>
  );
}
