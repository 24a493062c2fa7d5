import { expect, test } from "vitest";
import { Audience } from "./audience.ts";

function listener(onUpdate = () => {}) {
  const updates = [];
  function send(frame) {
    const text = String(frame);
    updates.push(JSON.parse(text.slice(text.indexOf('{"type"'))));
    onUpdate();
  }
  return { language: "en", updates, send };
}

test("the last of a large crowd hear what happened while the first were told, and nobody hears it twice", async () => {
  let votes = 1;
  const audience = new Audience("battle:1", async () => ({ votes }), 1);
  const first = listener(() => {
    if (votes++ === 1) audience.note({ changed: 1, cheer: 1 });
  });
  const last = listener();
  for (const each of [first, last]) audience.add(each, true);

  audience.note({ changed: 1 });
  await audience.broadcast();
  expect(first.updates).toMatchObject([{ state: { votes: 1 }, signals: { changed: 1 } }]);
  expect(last.updates).toMatchObject([{ state: { votes: 2 }, signals: { changed: 2, cheer: 1 } }]);

  await audience.broadcast();
  expect(first.updates[1]).toMatchObject({ patch: [{ path: "/votes", value: 2 }], signals: { cheer: 1 } });
  expect(last.updates).toHaveLength(1);
});

test("news outlasts a state that can't be read, which is read once for all groups", async () => {
  let reads = 0;
  const read = async () => (++reads === 1 ? Promise.reject(new Error("Down.")) : { reads });
  const audience = new Audience("battle:1", read, 1);
  const crowd = [listener(), listener()];
  for (const each of crowd) audience.add(each, true);

  audience.note({ changed: 1 });
  await expect(audience.broadcast()).rejects.toThrow("Down.");
  await audience.broadcast();
  for (const { updates } of crowd)
    expect(updates).toMatchObject([{ state: { reads: 2 }, signals: { changed: 1 } }]);
});
