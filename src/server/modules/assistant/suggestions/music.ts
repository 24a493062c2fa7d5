// Always from the catalogue: a model would name tracks that aren't here.
import type { AssistantRequest, Suggestion } from "../../../../contract/api/assistant.ts";
import { trackLabel } from "../../../../contract/music.ts";
import { t, word } from "../../../../contract/words.ts";
import type { Db } from "../../../platform/database/index.ts";
import type { Viewer } from "../../../platform/viewer.ts";
import { suggestTracks } from "../../music/index.ts";
import { VOICES } from "./voices.ts";

type Music = Pick<Suggestion, "content" | "suggestions" | "musicRecommendation" | "trackId">;

const TRACKS = 4;

export async function suggestMusic(
  db: Db,
  viewer: Viewer | null,
  request: AssistantRequest,
  advice: string,
): Promise<Music> {
  const mood = request.mood ?? undefined;
  const [best, ...others] = await suggestTracks(db, {
    viewerId: viewer?.id,
    text: request.prompt,
    mood,
    limit: TRACKS,
  });
  const pick = best
    ? t("Try “{title}” by {artist}.", { title: best.title, artist: best.artist })
    : t("This site's catalogue has no tracks yet.");
  const usual = mood && word(VOICES[mood].sound);
  return {
    content: [pick, advice || usual].filter(Boolean).join(" "),
    suggestions: others.map(trackLabel),
    musicRecommendation: best ? trackLabel(best) : null,
    trackId: best?.id ?? null,
  };
}
