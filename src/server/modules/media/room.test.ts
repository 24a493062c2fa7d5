import { expect, onTestFinished, test, vi } from "vitest";
import { MEGABYTE } from "../../../contract/units.ts";
import { useSite } from "../../testing/index.ts";
import { releaseReservation, roomLeft, setReservation } from "./index.ts";

const site = useSite({ env: { MEDIA_QUOTA_MB: "1", MIN_FREE_DISK_MB: "10" } });

/** Leaves this much above the floor. */
function leaveOnDisk(bytes) {
  const disk = vi.spyOn(site.platform.storage, "freeBytes").mockResolvedValue(10 * MEGABYTE + bytes);
  onTestFinished(() => disk.mockRestore());
  return disk;
}

test("a reservation takes from the quota and the disk until it is released or expires", async () => {
  const { db } = site.platform;
  const { id: ownerId } = await site.user();
  const left = () => roomLeft(site.platform, db, ownerId);
  leaveOnDisk(5_000);
  await setReservation(db, "coming", { ownerId, bytes: 1, seconds: 60 });
  await setReservation(db, "coming", { ownerId, bytes: 1_000, seconds: 60 });
  await setReservation(db, "written", { ownerId, bytes: 200, seconds: 60, onDisk: true });
  await setReservation(db, "nobody's", { ownerId: null, bytes: 30, seconds: 60 });
  expect(await left()).toEqual({ quotaBytes: MEGABYTE - 1_200, diskBytes: 3_970 });
  await releaseReservation(db, "coming");
  expect(await left()).toEqual({ quotaBytes: MEGABYTE - 200, diskBytes: 4_970 });
  await site.moveClock(61);
  expect(await left()).toEqual({ quotaBytes: MEGABYTE, diskBytes: 5_000 });
});
