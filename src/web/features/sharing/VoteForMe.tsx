import { Share2 } from "lucide-react";
import { useState } from "react";
import { t } from "../../../contract/words.ts";
import { useUrlChoice } from "../../lib/url-choice.ts";
import { Button } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/Choice.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Banner } from "./Banner.tsx";
import type { Contest } from "./contest.ts";
import { cardUrl } from "./files/addresses.ts";
import { FileToPost } from "./files/FileToPost.tsx";
import { fileName, useFile } from "./files/use-file.ts";

const LOOKS = [
  { value: "clip", label: t("From my clip") },
  { value: "arena", label: t("Arena art") },
] as const;

interface Props extends Contest {
  /** The card can show a frame of the reader's clip. */
  hasClip: boolean;
  isSealed: boolean;
}

function CardDialog({ kind, id, title, hasClip, isSealed, onClose }: Props & { onClose(): void }) {
  const [look, setLook] = useState<"clip" | "arena">("clip");
  const card = useFile(cardUrl(kind, id, look), fileName(t("Vote for me: {title}", { title }), id, "jpg"));
  return (
    <Dialog
      title={t("Your card")}
      description={
        hasClip && isSealed && look === "clip"
          ? t(
              "Post it to your story. It shows one frame of your sealed clip, which nobody sees until you do.",
            )
          : t("Post it to your story. Its code and its link lead here.")
      }
      onClose={onClose}
    >
      {hasClip && <Segmented label={t("Background")} value={look} options={LOOKS} onChange={setLook} />}
      <FileToPost kind="picture" state={card} />
    </Dialog>
  );
}

export function VoteForMe(props: Props) {
  const [opened, setOpened] = useUrlChoice("post", ["nothing", "card"]);
  return (
    <>
      <Banner
        sticker="rocket"
        title={t("Bring your people")}
        text={t("A card for your story, with a code that leads here.")}
      >
        <Button onClick={() => setOpened("card")}>
          <Share2 /> {t("Get your card")}
        </Button>
      </Banner>
      {opened === "card" && <CardDialog {...props} onClose={() => setOpened("nothing")} />}
    </>
  );
}
