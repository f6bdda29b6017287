import type { Logger } from 'pino';
import { asRecord } from '../../model/object.js';
import { messageOf } from '../../model/text.js';
import { derivedLabelsIn } from '../../providers/aws/targets/derived-label.js';
import { tolerate, type Client } from '../client.js';
import { listPages } from '../list.js';
import type { ResourceType } from '../resources.js';

const BINDINGS: ResourceType = {
  apiVersion: 'elbv2.k8s.aws/v1beta1',
  kind: 'TargetGroupBinding',
  plural: 'targetgroupbindings',
};

/**
 * Decides when a label that no Service uses may go. Both controllers keep an old selector until they have synced the
 * Service: the CCM in memory, hence the grace period, and the Load Balancer Controller in a TargetGroupBinding, whose
 * targets it changes as soon as a label does (controllers/elbv2/eventhandlers/node.go).
 */
export class Retirement {
  #unusedSince = new Map<string, number>();

  constructor(
    private readonly client: Client,
    private readonly log: Logger,
    private readonly wakeIn: (ms: number) => void,
  ) {}

  /** Of the labels that are unused now, those that may be taken off. */
  async due(unused: readonly string[], graceMs: number): Promise<string[]> {
    const now = Date.now();
    const startGrace = (): number => {
      this.wakeIn(graceMs);
      return Date.now();
    };
    this.#unusedSince = new Map(unused.map((label) => [label, this.#unusedSince.get(label) ?? startGrace()]));
    const expired = [...this.#unusedSince].filter(([, since]) => now - since >= graceMs).map(([label]) => label);
    if (expired.length === 0) return [];
    const bound = await this.#bound().catch((error: unknown) => {
      this.log.warn({ cause: messageOf(error) }, 'cannot list TargetGroupBindings, so unused labels stay');
      return new Set(expired);
    });
    for (const label of expired) if (bound.has(label)) this.#unusedSince.set(label, startGrace());
    return expired.filter((label) => !bound.has(label));
  }

  async #bound(): Promise<Set<string>> {
    const labels = new Set<string>();
    const collect = async (): Promise<void> => {
      for await (const { items } of listPages(this.client, BINDINGS)) {
        const selectors = JSON.stringify(items.map(({ spec }) => asRecord(spec).nodeSelector));
        for (const label of derivedLabelsIn(selectors)) labels.add(label);
      }
    };
    await collect().catch(tolerate(404));
    return labels;
  }
}
