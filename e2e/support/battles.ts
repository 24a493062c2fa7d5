/** A live battle between Ana Ruiz and Ben Ito, set up through the API. Ana is its host. */
export async function liveBattle({ site, signUp }, { clip: file, ...terms } = {}) {
  const clip = file ?? (await site.clip());
  const [ana, ben] = await Promise.all([signUp("Ana Ruiz"), signUp("Ben Ito")]);
  const defaults = { title: "Floor final", arena: "dance", votingMode: "immediate", roundSeconds: 600 };
  const { id } = await ana.post("/api/battles", { ...defaults, ...terms });
  for (const creator of [ana, ben]) {
    creator.entry = await creator.post(`/api/battles/${id}/entries`, { mediaId: await creator.upload(clip) });
  }
  const vote = (voter, creator) =>
    voter.post("/api/battles/vote", { battleId: id, entryId: creator.entry.id });
  return { id, path: `/battle/${id}`, ana, ben, vote };
}

/** The Heart or Fire button for a creator, whichever side they drew. */
export const voteButton = (page, name) =>
  page.getByRole("button", { name: new RegExp(`^Vote (Heart|Fire): ${name}`) });

export const meter = (page) => page.getByRole("region", { name: "Battle meter" });

export function playingClips(page) {
  return page
    .locator("video")
    .evaluateAll((videos) => videos.filter((video) => !video.paused && video.currentTime > 0).length);
}

export const audibleClips = (page) =>
  page
    .locator("video")
    .evaluateAll((videos) =>
      videos.filter((video) => !video.muted && !video.paused).map((video) => video.ariaLabel),
    );

/** Waits for the winner's own screen, and closes it. */
export const closeCelebration = (page) =>
  page
    .getByRole("dialog", { name: /^(You won|Champion)!$/ })
    .getByRole("button", { name: "Close" })
    .click();
