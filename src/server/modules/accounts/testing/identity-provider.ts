import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";

const CLIENT = { client_id: "versus", client_secret: "a-secret-for-tests" };
const HOUR = 3_600;

/** A real OpenID Connect provider on loopback. Give a site its `env`, then `register` the site. */
export class IdentityProvider {
  /** The claims of whoever signs in next. Null is someone who cancels. */
  person = null;
  #people = new Map();
  #provider;

  static async start() {
    const self = new IdentityProvider();
    self.server = createServer((request, response) => self.#answer(request, response)).listen(0, "127.0.0.1");
    await once(self.server, "listening");
    self.url = `http://127.0.0.1:${self.server.address().port}`;
    self.env = {
      OIDC_ISSUER: self.url,
      OIDC_CLIENT_ID: CLIENT.client_id,
      OIDC_CLIENT_SECRET: CLIENT.client_secret,
      OIDC_NAME: "Campus",
    };
    return self;
  }

  register(siteUrl) {
    const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2_048 });
    this.#provider = new Provider(this.url, {
      clients: [{ ...CLIENT, redirect_uris: [`${siteUrl}/sign-in/oidc`] }],
      jwks: { keys: [privateKey.export({ format: "jwk" })] },
      cookies: { keys: ["for tests"] },
      claims: { email: ["email", "email_verified"], profile: ["name", "preferred_username"] },
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: { AccessToken: HOUR, Grant: HOUR, IdToken: HOUR, Interaction: HOUR, Session: HOUR },
      findAccount: (_context, accountId) => ({ accountId, claims: () => this.#people.get(accountId) }),
    });
  }

  async #answer(request, response) {
    const provider = this.#provider;
    if (!provider) return response.writeHead(503).end();
    if (!request.url.startsWith("/interaction/")) return provider.callback()(request, response);
    if (!this.person) return provider.interactionFinished(request, response, { error: "access_denied" });

    const accountId = this.person.sub;
    this.#people.set(accountId, this.person);
    const grant = new provider.Grant({ accountId, clientId: CLIENT.client_id });
    grant.addOIDCScope("openid email profile");
    const consent = { grantId: await grant.save() };
    return provider.interactionFinished(request, response, { login: { accountId }, consent });
  }

  stop() {
    this.server.closeAllConnections();
    return new Promise((resolve) => this.server.close(resolve));
  }
}
