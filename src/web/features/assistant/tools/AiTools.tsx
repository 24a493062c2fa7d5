import { type LucideIcon, Music, Palette } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Media } from "../../../../contract/api/media.ts";
import { t } from "../../../../contract/words.ts";
import { IfOn } from "../../../lib/features.tsx";
import type { Fields } from "../../../lib/fields.ts";
import { Button } from "../../../ui/Button.tsx";
import { Card } from "../../../ui/Card.tsx";
import { type PostValues, queuedPost } from "../../posts/index.ts";
import { ColorPalette } from "./ColorPalette.tsx";
import { ContentIdeas } from "./ContentIdeas.tsx";
import { MusicMatch } from "./MusicMatch.tsx";

export interface AiToolsProps {
  fields: Fields<PostValues>;
  media: Media | null;
}

function Tool({ icon: Icon, name, children }: { icon: LucideIcon; name: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="soft" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon /> {name}
      </Button>
      {isOpen && children}
    </>
  );
}

export function AiTools({ fields, media }: AiToolsProps) {
  // An idea that came after Share was pressed would go out unread.
  const isSharing = queuedPost.use() !== null;
  return (
    <Card title={t("AI Tools")}>
      <div className="flex flex-col gap-2">
        {!isSharing && <ContentIdeas fields={fields} mediaId={media?.id} />}
        <Tool icon={Palette} name={t("Color Palette")}>
          <ColorPalette media={media} />
        </Tool>
        <IfOn feature="music">
          <Tool icon={Music} name={t("Music Match")}>
            <MusicMatch fields={fields} />
          </Tool>
        </IfOn>
      </div>
    </Card>
  );
}
