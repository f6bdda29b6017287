import type { Context } from '../../model/checker.js';
import type { Path } from '../../model/finding.js';
import { asArray, asRecord, valueAt } from '../../model/object.js';
import { hasPlaceholder, UNKNOWABLE } from '../../model/placeholder.js';
import { offsetOf } from '../../yaml/tree.js';
import { lookUp } from '../look-up.js';
import { consumersOf, releaseOf, withVersion, type Consumer } from '../releases.js';
import { settingIn, type Setting, type Source } from '../setting.js';
import type { AzureFile } from './parse.js';
import { CCM_FIELDS, type Shape } from './schema.js';

/** A value in the file. */
export interface Member {
  readonly path: Path;
  /** The nearest key above it that the CCM knows. Other keys are the user's text. */
  readonly key: string;
  readonly value: unknown;
  /** Undefined under a key that the CCM does not know. */
  readonly shape: Shape | undefined;
  /** The keys that the CCM knows beside it. */
  readonly siblings?: readonly string[];
}

function childrenOf({ path, key, value, shape }: Member): Member[] {
  if (typeof shape !== 'object') return [];
  if ('items' in shape)
    return asArray(value).map((item, index) => ({ path: [...path, index], key, value: item, shape: shape.items }));
  return Object.entries(asRecord(value)).map(([name, child]): Member => {
    const member = { path: [...path, name], key, value: child };
    if ('values' in shape) return { ...member, shape: shape.values };
    const known = lookUp(shape.fields, name);
    return known
      ? { ...member, key: known[0], shape: known[1] }
      : { ...member, shape: undefined, siblings: Object.keys(shape.fields) };
  });
}

const withDescendants = (member: Member): Member[] => [member, ...childrenOf(member).flatMap(withDescendants)];

/** An azure.json that parses. */
export class AzureConfig {
  readonly members: readonly Member[];
  readonly release: string | undefined;
  readonly ccm: string;
  readonly autoscaler: Consumer | undefined;

  constructor(
    readonly source: Source,
    readonly file: AzureFile,
    context: Context,
  ) {
    this.members = withDescendants({
      path: [],
      key: 'The cloud-config',
      value: file.root,
      shape: { fields: CCM_FIELDS },
    });
    this.release = releaseOf('azure-ccm', context);
    this.ccm = withVersion('the Azure CCM', this.release);
    this.autoscaler = consumersOf(context).find(({ id }) => id === 'cluster-autoscaler');
  }

  settingOf({ path, key, value }: Pick<Member, 'path' | 'key' | 'value'>): Setting {
    const start = offsetOf(this.source.text, this.file.tree, path);
    const scalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean';
    return settingIn(this.source, [start, start + 1], key, scalar ? String(value) : undefined);
  }

  /** The value of `key` in the object at `parent`, unless it is empty. A placeholder ends the rule. */
  get(key: string, parent: Path = []): Setting | undefined {
    const [name, value] = lookUp(asRecord(valueAt(this.file.root, parent)), key) ?? [];
    if (hasPlaceholder(value)) throw UNKNOWABLE;
    if (name === undefined || value === null || value === '') return undefined;
    return this.settingOf({ path: [...parent, name], key, value });
  }

  /** The setting, if it has this value in any letter case. */
  is(key: string, value: string | true): Setting | undefined {
    const setting = this.get(key);
    return setting?.value.toLowerCase() === String(value).toLowerCase() ? setting : undefined;
  }

  /** The items of multipleStandardLoadBalancerConfigurations. */
  get loadBalancers(): Member[] {
    return this.members.filter(
      ({ key, path }) => key === 'multipleStandardLoadBalancerConfigurations' && path.length === 2,
    );
  }

  /** An unset SKU is standard (azure.go setLBDefaults). */
  get isStandard(): boolean {
    return !this.get('loadBalancerSku') || this.is('loadBalancerSku', 'standard') !== undefined;
  }
}
