// Converting a file takes five runs of ffmpeg, and most scenes need the same clip several times over.
import { createHash } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";

/** A site converts each file once. Whoever sends it after that gets a copy of the result, as their own. */
export class Uploads {
  #converted = new Map();

  constructor(site) {
    this.site = site;
  }

  /** The id of a ready upload of `owner`'s. */
  async add(owner, path) {
    const buffer = readFileSync(path);
    const hash = createHash("sha256").update(buffer).digest("hex");
    if (this.#converted.has(hash)) return this.#copy(await this.#converted.get(hash), owner);
    this.#converted.set(hash, this.#convert(owner, buffer, join(this.site.scratch, hash)));
    return (await this.#converted.get(hash)).media.id;
  }

  #folderOf(id) {
    return join(this.site.data, "files", "media", String(id));
  }

  /** The result is set aside, since its owner may go on to edit or delete it. */
  async #convert(owner, buffer, folder) {
    const file = { name: "upload", mimeType: "application/octet-stream", buffer };
    const { id } = await owner.send("POST", "/api/media", { multipart: { file } });
    await expect
      .poll(() => owner.get(`/api/media/${id}`), { intervals: [100] })
      .toMatchObject({ status: "ready" });
    const { rows } = await this.site.query(
      `select to_jsonb(media) as media,
        array(select to_jsonb(kept) from media_originals kept where media_id = $1) as originals,
        array(select to_jsonb(made) from media_files made where media_id = $1) as files
      from media where id = $1`,
      [id],
    );
    cpSync(this.#folderOf(id), folder, { recursive: true });
    return { ...rows[0], folder };
  }

  async #copy({ media, originals, files, folder }, owner) {
    const { rows } = await this.site.query(
      `insert into media overriding system value select * from jsonb_populate_record(null::media, $1::jsonb ||
        jsonb_build_object('id', (select nextval(pg_get_serial_sequence('media', 'id'))), 'created_at', site_now())
      ) returning id`,
      [{ ...media, owner_id: owner.id }],
    );
    const [{ id }] = rows;
    cpSync(folder, this.#folderOf(id), { recursive: true });
    for (const [table, models] of Object.entries({ media_originals: originals, media_files: files })) {
      // The database makes that column itself.
      const columns = Object.keys(models[0] ?? { media_id: id }).filter((name) => name !== "folded_words");
      await this.site.query(
        `insert into ${table} (${columns}) select ${columns} from jsonb_populate_recordset(null::${table}, $1)`,
        [JSON.stringify(models.map((row) => ({ ...row, media_id: id })))],
      );
    }
    return id;
  }
}
