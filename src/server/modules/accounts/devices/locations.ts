// Rough places for addresses, from the operator's own MMDB files. No address leaves the machine.

import { readFile } from "node:fs/promises";
import { isIP } from "node:net";
import { basename } from "node:path";
import { type CityResponse, Reader } from "mmdb-lib";
import { currentLanguage, t } from "../../../../contract/words.ts";
import { OperatorError } from "../../../platform/errors.ts";
import type { Platform } from "../../../platform/platform.ts";

const CREDITS = {
  dbIp: { text: "IP Geolocation by DB-IP", url: "https://db-ip.com" },
  maxMind: { text: "Includes GeoLite data created by MaxMind", url: "https://www.maxmind.com" },
};

/** The ip-location-db project's layout. The publishers' own files nest their names instead. */
interface FlatRecord {
  city?: string;
  country_code?: string;
}

const countryNames = () => new Intl.DisplayNames(currentLanguage(), { type: "region" });

function placeName(record: CityResponse | FlatRecord): string {
  const city = typeof record.city === "string" ? record.city : record.city?.names.en;
  const code = (record as FlatRecord).country_code ?? (record as CityResponse).country?.iso_code ?? "";
  const country = /^[A-Z]{2}$/.test(code) && countryNames().of(code);
  return [city, country].filter(Boolean).join(", ");
}

async function openFile(path: string) {
  try {
    const reader = new Reader<CityResponse>(await readFile(path));
    const isMaxMind = /geolite|geoip/i.test(`${reader.metadata.databaseType} ${basename(path)}`);
    return { reader, credit: isMaxMind ? CREDITS.maxMind : CREDITS.dbIp };
  } catch {
    throw new OperatorError(`${path} can't be read as an MMDB file: check LOCATION_MMDB.`);
  }
}

/** `paths` is the LOCATION_MMDB setting. */
export async function openAtlas(paths = "") {
  const listed = paths.split(",").map((path) => path.trim());
  const files = await Promise.all(listed.filter(Boolean).map(openFile));
  return {
    credits: [...new Set(files.map(({ credit }) => credit))],
    locate(ipAddress: string | null): string {
      const address = ipAddress?.replace(/^::ffff:(?=\d+\.)/i, "") ?? "";
      const version = isIP(address);
      // An IPv4 file answers an IPv6 address with a wrong city, not an error.
      const able = files.filter(({ reader }) => version > 0 && version <= reader.metadata.ipVersion);
      const record = able.map(({ reader }) => reader.get(address)).find(Boolean);
      return (record && placeName(record)) || t("Unknown");
    },
  };
}

export type Atlas = Awaited<ReturnType<typeof openAtlas>>;

const opened = new WeakMap<Platform, Promise<Atlas>>();

/** The files are large, so they are read when first needed. A bad one never stops a sign-in. */
export function atlasOf(platform: Platform): Promise<Atlas> {
  const atlas =
    opened.get(platform) ??
    openAtlas(platform.settings.LOCATION_MMDB).catch((error: Error) => {
      platform.log.warn(error.message);
      return openAtlas();
    });
  opened.set(platform, atlas);
  return atlas;
}
