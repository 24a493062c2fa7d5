// A battle with its cast, for tests.

export class Stage {
  /** An open battle with a host and two creators, `ana` and `ben`, who have not yet entered. */
  static async open(site, terms = {}) {
    const [host, ana, ben] = await site.users(3);
    const defaults = { title: "Floor final", arena: "dance", votingMode: "immediate", roundSeconds: 600 };
    const { id } = await host.post("/api/battles", { ...defaults, ...terms });
    return Object.assign(new Stage(), { site, host, ana, ben, id, path: `/api/battles/${id}` });
  }

  /** Both seats taken: live, or scheduled if the terms have a start time. */
  static async filled(site, terms) {
    const stage = await Stage.open(site, terms);
    await stage.enter(stage.ana);
    await stage.enter(stage.ben);
    return stage;
  }

  read(reader = this.site.guest()) {
    return reader.get(this.path);
  }

  /** Enters a new clip, and remembers the entry on the creator. */
  async enter(creator, clip) {
    const mediaId = await this.site.video(creator, clip);
    creator.entry = await creator.post(`${this.path}/entries`, { mediaId });
    return creator.entry;
  }

  async entryOf(creator, reader) {
    const { entries } = await this.read(reader);
    return entries.find((entry) => entry.userId === creator.id);
  }

  vote(voter, creator, fields = {}) {
    return voter.send("POST", "/api/battles/vote", {
      battleId: this.id,
      entryId: creator.entry.id,
      ...fields,
    });
  }

  /** Has `count` new people vote for a creator in the current round. */
  async crowdVotes(creator, count) {
    const voters = await this.site.users(count);
    const vote = { battleId: this.id, entryId: creator.entry.id };
    await Promise.all(voters.map((voter) => voter.post("/api/battles/vote", vote)));
    return voters;
  }
}
