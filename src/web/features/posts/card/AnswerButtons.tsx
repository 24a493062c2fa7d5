import { Columns2, Swords } from "lucide-react";
import { useNavigate } from "react-router";
import type { Post } from "../../../../contract/api/posts.ts";
import { t } from "../../../../contract/words.ts";
import { answerPath, duetPath } from "../../../lib/paths.ts";
import { Button } from "../../../ui/Button.tsx";
import { whenSignedIn } from "../../accounts/index.ts";

/** Each leads straight to the camera. */
export function AnswerButtons({ post, overClip }: { post: Post; overClip?: boolean }) {
  const navigate = useNavigate();
  if (!post.mayAnswer) return null;
  const goTo = (path: string) => whenSignedIn(t("Join to answer this clip."), () => navigate(path));
  const variant = overClip ? "scrim" : "outline";
  return (
    <div className="me-auto flex flex-wrap gap-2">
      <Button small variant={variant} onClick={() => goTo(answerPath(post))}>
        <Swords /> {t("Battle this")}
      </Button>
      <Button small variant={variant} onClick={() => goTo(duetPath(post))}>
        <Columns2 /> {t("Duet")}
      </Button>
    </div>
  );
}
