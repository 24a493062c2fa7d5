import { expect } from "@playwright/test";

export const PASSWORD = "correct horse battery 9";

let serial = 0;

/** Details that no other account on this worker's site has. */
export function newAccount(name) {
  const username = `${name.split(" ")[0].toLowerCase()}${++serial}`;
  return { name, username, email: `${username}@example.com`, password: PASSWORD, birthDate: "1995-04-02" };
}

/** Fills in the sign-up sheet that is open on the page. */
export async function completeSignUp(page, name) {
  const account = newAccount(name);
  const sheet = page.getByRole("dialog", { name: "Join Versus" });
  await sheet.getByLabel("Name", { exact: true }).fill(account.name);
  await sheet.getByLabel("Username").fill(account.username);
  await sheet.getByLabel("Email").fill(account.email);
  await sheet.getByLabel("Password").fill(account.password);
  await sheet.getByLabel("Date of birth").fill(account.birthDate);
  await sheet.getByRole("button", { name: "Create account" }).click();
  await expect(sheet).toBeHidden();
  return account;
}

/** Gives the browser a device that makes passkeys, and always passes its PIN check. */
export async function addAuthenticator(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("WebAuthn.enable");
  await devTools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
}

/** Sets a scene through the API, as whoever holds these cookies. */
export class Person {
  static async signUp(site, request, name) {
    const account = newAccount(name);
    const person = Object.assign(new Person(), { site, request, ...account });
    const { user } = await person.post("/api/auth/sign-up/email", account);
    return Object.assign(person, { id: user.id });
  }

  async send(method, path, options) {
    const response = await this.request.fetch(path, { method, failOnStatusCode: true, ...options });
    return response.status() === 204 ? undefined : response.json();
  }

  get = (path) => this.send("GET", path);
  post = (path, data) => this.send("POST", path, { data });

  /** The id of a ready upload of this file. */
  upload = (path) => this.site.uploads.add(this, path);
}
