import { expect, test } from "vitest";
import { vetAddress } from "./addresses.ts";

/** Stands in for DNS. Nothing here connects anywhere. */
const resolvingTo =
  (...addresses) =>
  async () =>
    addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
const vet = (url, resolve = resolvingTo(), allowed = []) => vetAddress(new URL(url), allowed, resolve);

const PRIVATE = [
  "127.0.0.1",
  "0.0.0.0",
  "10.1.2.3",
  "172.16.0.1",
  "192.168.1.1",
  "169.254.1.1",
  "100.64.0.1",
  "224.0.0.1",
  "::1",
  "::",
  "fd00::1",
  "fe80::1",
  "::ffff:10.1.2.3",
  "::10.1.2.3",
  "64:ff9b::a01:203",
  "2002:a01:203::1",
];

test.each(PRIVATE)("%s is refused, written out or behind a name", async (address) => {
  const host = address.includes(":") ? `[${address}]` : address;
  expect(await vet(`http://${host}/hook`)).toEqual({ fault: "private_address" });
  expect(await vet("https://league.example/hook", resolvingTo("93.184.216.34", address))).toEqual({
    fault: "private_address",
  });
});

test.each(["2130706433", "0x7f.1", "127.1"])("%s is seen to be loopback", async (host) => {
  expect(await vet(`http://${host}/`)).toEqual({ fault: "private_address" });
});

test("a public name gives the addresses to connect to, and an unknown one its fault", async () => {
  const { addresses } = await vet(
    "https://league.example/hook",
    resolvingTo("93.184.216.34", "2606:2800:220:1::1"),
  );
  expect(addresses.map(({ family }) => family)).toEqual([4, 6]);
  expect(await vet("https://league.example/hook", () => Promise.reject(new Error("ENOTFOUND")))).toEqual({
    fault: "unknown_host",
  });
});

test("the operator may allow a private origin, and that one alone", async () => {
  const allowed = ["http://10.1.2.3:8080"];
  expect(await vet("http://10.1.2.3:8080/hook", undefined, allowed)).toHaveProperty("addresses");
  expect(await vet("http://10.1.2.3:8081/hook", undefined, allowed)).toEqual({ fault: "private_address" });
});
