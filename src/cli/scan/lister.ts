import { isStatus, type Client } from '../../cluster/client.js';
import { listPages } from '../../cluster/list.js';
import type { ResourceType } from '../../cluster/resources.js';
import type { KubeObject } from '../../model/object.js';
import { figure, messageOf } from '../../model/text.js';
import type { Intake } from '../input/intake.js';
import type { Output } from '../terminal.js';

const PAGE_BYTES = 4 * 1024 * 1024;
const CLEAR_LINE = '\r\u001b[K';

/** Lists whole resource types, with progress on a terminal. One that cannot be read goes to the intake. */
export class Lister {
  constructor(
    private readonly client: Client,
    private readonly intake: Intake,
    private readonly progress: Output,
  ) {}

  /** Whether every object was visited. */
  async each(type: ResourceType, visit: (object: KubeObject) => void): Promise<boolean> {
    let seen = 0;
    this.#show(`Reading ${type.plural}`);
    try {
      for await (const { items } of listPages(this.client, type, {}, PAGE_BYTES)) {
        items.forEach(visit);
        this.#show(`Reading ${type.plural}: ${figure((seen += items.length))}`);
      }
      return true;
    } catch (error) {
      const message = isStatus(error, 403)
        ? 'you may not list these in all namespaces, so they were not checked'
        : messageOf(error);
      this.intake.faults.push({ file: type.plural, message });
      return false;
    } finally {
      this.#show('');
    }
  }

  #show(text: string): void {
    if (this.progress.isTTY) this.progress.write(CLEAR_LINE + text);
  }
}
