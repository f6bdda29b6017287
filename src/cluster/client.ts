import { once } from 'node:events';
import { request, STATUS_CODES, type IncomingMessage } from 'node:http';
import { Agent, type RequestOptions } from 'node:https';
import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeConfig } from '@kubernetes/client-node';
import { asRecord, asString, type KubeObject } from '../model/object.js';

/** The API server's refusal of a request. */
export class ApiError extends Error {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

export const isStatus = (error: unknown, ...codes: number[]): boolean =>
  error instanceof ApiError && codes.includes(error.code);

/** For `.catch`: the given refusals become undefined. */
export const tolerate =
  (...codes: number[]) =>
  (error: unknown): undefined => {
    if (!isStatus(error, ...codes)) throw error;
  };

const PATCH_TYPES = {
  merge: 'application/merge-patch+json',
  json: 'application/json-patch+json',
  apply: 'application/apply-patch+yaml',
};

interface Call {
  readonly method: string;
  readonly body?: object;
  readonly type?: string;
}

const SILENCE_MS = 30_000;
const MOST_THROTTLED_TRIES = 5;

async function textOf(response: IncomingMessage): Promise<string> {
  return Buffer.concat((await response.toArray()) as Buffer[]).toString();
}

async function refusalOf(response: IncomingMessage): Promise<ApiError> {
  const { statusCode = 0, headers } = response;
  const text = await textOf(response);
  const status = headers['content-type'] === 'application/json' ? asRecord(JSON.parse(text)) : {};
  return new ApiError(statusCode, asString(status.message) ?? STATUS_CODES[statusCode] ?? `HTTP ${statusCode}`);
}

/**
 * JSON calls to an API server, with client-node's credentials. Its generated clients are left aside: they open a
 * connection for each call, and rebuild every object from a model, which is slow and drops fields that are new to it.
 */
export class Client {
  constructor(
    private readonly kubeconfig: KubeConfig,
    private readonly signal?: AbortSignal,
    private readonly agent = new Agent({ keepAlive: true }),
  ) {}

  get server(): string {
    return this.kubeconfig.getCurrentCluster()?.server ?? '';
  }

  /** The namespace of the pod, or of the kubeconfig's context. */
  get namespace(): string | undefined {
    return this.kubeconfig.getContextObject(this.kubeconfig.currentContext)?.namespace;
  }

  /** A client whose calls end with `signal`, in place of this one's. */
  until(signal: AbortSignal): Client {
    return new Client(this.kubeconfig, signal, this.agent);
  }

  get(path: string): Promise<KubeObject> {
    return this.#json(path, { method: 'GET' });
  }

  create(path: string, body: object): Promise<KubeObject> {
    return this.#json(path, { method: 'POST', body });
  }

  replace(path: string, body: object): Promise<KubeObject> {
    return this.#json(path, { method: 'PUT', body });
  }

  patch(path: string, body: object, type: keyof typeof PATCH_TYPES = 'merge'): Promise<KubeObject> {
    const query = `?fieldManager=ccm-guard${type === 'apply' ? '&force=true' : ''}`;
    return this.#json(path + query, { method: 'PATCH', body, type: PATCH_TYPES[type] });
  }

  delete(path: string): Promise<KubeObject> {
    return this.#json(path, { method: 'DELETE' });
  }

  /** The body of a successful answer. It waits out a 429, and fails when the server falls silent. */
  async open(path: string, call: Call = { method: 'GET' }): Promise<IncomingMessage> {
    for (let tries = 1; ; tries++) {
      const response = await this.#send(path, call);
      if ((response.statusCode ?? 0) < 300) return response;
      const refusal = await refusalOf(response);
      if (refusal.code !== 429 || tries === MOST_THROTTLED_TRIES) throw refusal;
      await sleep(1000 * (Number(response.headers['retry-after']) || 1), undefined, { signal: this.signal });
    }
  }

  async #json(path: string, call: Call): Promise<KubeObject> {
    return asRecord(JSON.parse(await textOf(await this.open(path, call))));
  }

  async #send(path: string, { method, body, type = 'application/json' }: Call): Promise<IncomingMessage> {
    const headers = { accept: 'application/json', 'content-type': type, 'user-agent': 'ccm-guard' };
    const options: RequestOptions = { method, headers };
    await this.kubeconfig.applyToHTTPSOptions(options);
    const direct = this.server.startsWith('https:') && !this.kubeconfig.getCurrentCluster()?.proxyUrl;
    const sent = request(this.server + path, { ...options, ...(direct && { agent: this.agent }), signal: this.signal });
    let response: IncomingMessage | undefined = undefined;
    sent.setTimeout(SILENCE_MS, () => (response ?? sent).destroy(new Error('the API server fell silent')));
    // Once there is a response, its stream reports the failure.
    sent.on('error', () => undefined).end(body && JSON.stringify(body));
    [response] = (await once(sent, 'response')) as [IncomingMessage];
    return response;
  }
}
