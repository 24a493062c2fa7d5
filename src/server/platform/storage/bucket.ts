// One S3 bucket. Addresses are path style, which every S3 service understands.
import { randomUUID } from "node:crypto";
import type { S3, S3ClientConfig, S3ServiceException } from "@aws-sdk/client-s3";
import pRetry from "p-retry";
import { errorCode, OperatorError } from "../errors.ts";
import type { Settings } from "../settings.ts";

const RETRIES = { retries: 2, minTimeout: 100, factor: 5 };
/** Until the reply's headers, since a slow viewer sets the pace of its body. */
const ANSWER_LIMIT_MS = 15_000;
export const UPLOAD_OPTIONS = { requestTimeout: 300_000 };

const statusOf = (error: unknown) => (error as Partial<S3ServiceException>).$metadata?.httpStatusCode;

export class BucketError extends OperatorError {
  readonly status?: number;
  /** What the service or the network said. */
  readonly reason: string;

  constructor(error: Error) {
    const status = statusOf(error);
    const cause = status ? `${status} ${error.name}` : (errorCode(error) ?? error.message);
    super(`Versus can't use its bucket (${cause}): check the S3 settings.`);
    this.status = status;
    this.reason = cause;
  }
}

function mayPass({ error }: { error: Error }): boolean {
  const status = statusOf(error);
  return !status || status >= 500 || status === 429;
}

export class Bucket {
  readonly name: string;
  /** Where browsers reach the service. */
  readonly publicEndpoint: string;
  readonly #client: Promise<S3>;
  readonly #publicClient: Promise<S3>;

  /** The settings are known to be complete once one of them is given. */
  constructor({ S3_ENDPOINT = "", S3_BUCKET = "", ...settings }: Settings) {
    this.name = S3_BUCKET;
    this.publicEndpoint = settings.S3_PUBLIC_ENDPOINT ?? S3_ENDPOINT;
    const config: S3ClientConfig = {
      region: settings.S3_REGION,
      credentials: {
        accessKeyId: settings.S3_ACCESS_KEY_ID ?? "",
        secretAccessKey: settings.S3_SECRET_ACCESS_KEY ?? "",
      },
      forcePathStyle: true,
      // Many services refuse the checksums that Amazon's own takes.
      requestChecksumCalculation: "WHEN_REQUIRED",
      responseChecksumValidation: "WHEN_REQUIRED",
      // The client can't send a stream twice, so `call` does the retrying.
      maxAttempts: 1,
      requestHandler: {
        requestTimeout: ANSWER_LIMIT_MS,
        throwOnRequestTimeout: true,
        // Each viewer holds a connection for as long as their clip takes.
        httpAgent: { maxSockets: Number.POSITIVE_INFINITY },
        httpsAgent: { maxSockets: Number.POSITIVE_INFINITY },
      },
      logger: { debug() {}, info() {}, warn() {}, error() {} },
    };
    // The version in our build runs on Node 20. Its warning is about later ones.
    process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
    // Imported here, so that a site that stores on disk never holds it in memory.
    const clientAt = async (endpoint: string) =>
      new (await import("@aws-sdk/client-s3")).S3({ ...config, endpoint });
    this.#client = clientAt(S3_ENDPOINT);
    this.#publicClient = clientAt(this.publicEndpoint);
  }

  /** Every request that we make is safe to repeat, so passing faults are retried. */
  async call<Reply>(request: (s3: S3, bucket: { Bucket: string }) => Promise<Reply>): Promise<Reply> {
    const s3 = await this.#client;
    const send = () => request(s3, { Bucket: this.name });
    return pRetry(send, { ...RETRIES, shouldRetry: mayPass }).catch((error) => {
      throw new BucketError(error);
    });
  }

  /** An address at which anyone may read one object. */
  async link(
    object: { Key: string; ResponseContentType: string; ResponseCacheControl: string },
    validity: { signingDate: Date; expiresIn: number },
  ): Promise<string> {
    const { GetObjectCommand } = await import("@aws-sdk/client-s3");
    const { getSignedUrl } = await import("@aws-sdk/s3-request-presigner");
    return getSignedUrl(
      await this.#publicClient,
      new GetObjectCommand({ Bucket: this.name, ...object }),
      validity,
    );
  }
}

/** Tries everything that the site needs of its bucket, on an object that it then removes. */
export async function checkBucket(settings: Settings): Promise<void> {
  const bucket = new Bucket(settings);
  const Key = `check-${randomUUID()}`;
  // Listing comes first, because some services make a missing bucket on the first write.
  await bucket.call((s3, at) => s3.listObjectsV2({ ...at, MaxKeys: 1 }));
  await bucket.call((s3, at) => s3.putObject({ ...at, Key, Body: Key }));
  try {
    await bucket.call(async (s3, at) => (await s3.getObject({ ...at, Key })).Body?.transformToString());
    const unsigned = await fetch(`${settings.S3_ENDPOINT}/${bucket.name}/${Key}`, { method: "HEAD" });
    if (unsigned.ok) throw new OperatorError("anyone can read the bucket, private media included: close it");
  } finally {
    await bucket.call((s3, at) => s3.deleteObject({ ...at, Key }));
  }
}
