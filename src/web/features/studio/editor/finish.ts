// Turns a draft into the upload that its field holds. Any step may fail, and the next try goes on from there.
import type { Media } from "../../../../contract/api/media.ts";
import type { EditList } from "../../../../contract/api/studio.ts";
import { t } from "../../../../contract/words.ts";
import { ApiError, api } from "../../../lib/api.ts";
import { invalidate } from "../../../lib/queries.ts";
import { deleteUpload, fetchCues, saveCues } from "../../media/index.ts";
import { cuesOf, pinCue } from "../draft/captions.ts";
import type { Draft } from "../draft/model.ts";
import type { Project } from "../draft/project.ts";
import { findUpload } from "../draft/uploads.ts";

/** Automatic captions are made afresh for each render. */
const ownTracks = ({ captions }: Media) => captions.filter(({ isAutomatic }) => !isAutomatic);
const urlsOf = (media: Media) =>
  ownTracks(media)
    .map(({ url }) => url)
    .join();

/** Brings in the captions that the upload was given outside the editor. */
export async function readCaptions(project: Project, held?: Media): Promise<void> {
  const { made, captionUrls = "" } = project.get();
  if (!held || made?.mediaId !== held.id || urlsOf(held) === captionUrls) return;
  const captions: Draft["captions"] = {};
  for (const { language, url } of ownTracks(held))
    captions[language] = (await fetchCues(url)).map((cue) => pinCue(made.clips, cue));
  project.update((draft) => ({ ...draft, captions, captionUrls: urlsOf(held) }));
}

async function render(body: EditList): Promise<Media> {
  try {
    return await api("POST /api/media/render", { body });
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "key_reused")) throw error;
    // An earlier try arrived unanswered, and the edit has changed since.
    deleteUpload((error.first as Media).id);
    return api("POST /api/media/render", { body });
  }
}

function dropIfUnused(project: Project, id?: number): void {
  const { heldId, made, sources } = project.get();
  if (id && ![heldId, made?.mediaId, ...sources.map(({ mediaId }) => mediaId)].includes(id)) deleteUpload(id);
}

/** The last result serves again if the list is the same. */
async function makeUpload(project: Project, body: EditList): Promise<Media> {
  const { made, clips, sound } = project.get();
  const list = JSON.stringify(body);
  const earlier = made?.list === list ? await findUpload(made.mediaId) : undefined;
  if (earlier && earlier.status !== "failed") return earlier;

  const media = await render(body);
  const next = { mediaId: media.id, list, clips, trackId: sound?.trackId };
  project.update((draft) => ({ ...draft, made: next, hasNewCaptions: true }));
  dropIfUnused(project, made?.mediaId);
  return media;
}

export async function finish(project: Project, body: EditList): Promise<void> {
  const { heldId } = project.get();
  const held = await findUpload(heldId);
  await readCaptions(project, held);

  let media = await makeUpload(project, body);
  const { id } = media;
  if (project.get().hasNewCaptions) {
    for (const language of Object.keys(project.get().captions))
      media = await saveCues(media, language, cuesOf(project.get(), language));
  }
  if (held?.altText && held.altText !== media.altText)
    await api("PATCH /api/media/:id", { params: { id }, body: { altText: held.altText } });
  await invalidate(["media:id"], id);

  const slot = project.slot.state.get();
  project.slot.hold(id, slot.phase === "stored" ? slot.name : t("Made in the studio"));
  project.update((draft) => ({ ...draft, heldId: id, hasNewCaptions: false, captionUrls: urlsOf(media) }));
  dropIfUnused(project, heldId);
}
