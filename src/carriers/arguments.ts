import { derive, type Located } from '../model/located.js';
import { asRecord, asString } from '../model/object.js';
import { child, entriesOf, itemsOf, textOf, textsOf, type Field } from './field.js';
import type { Taint } from './launch.js';

/** The word that a tool writes for a setting that has a field of its own. */
export const flagWord = (name: string, value: Located): Located => derive(value, `--${name}=${value.text}`);

/** The words for `extraArgs`: a map of names to one or more values, or a list of `{name, value}`. */
export function extraArgs(args: Field): Located[] {
  const empty = (field: Field): Located => ({ text: '', at: field.locate() });
  if (!Array.isArray(args.value)) {
    return entriesOf(args).flatMap(([name, field]) =>
      (field.value === null ? [empty(field)] : textsOf(field)).map((value) => flagWord(name, value)),
    );
  }
  return itemsOf(args).flatMap((item) => {
    const name = asString(asRecord(item.value).name);
    return name ? flagWord(name, { ...empty(item), text: textOf(child(item, 'value'))?.text ?? '' }) : [];
  });
}

/** kubernetes/kubernetes pkg/util/taints/taints.go parseTaint: `key=value:effect` or `key:effect`. */
export function parseTaint({ text, at }: Located): Taint {
  const [, key = '', value = '', effect = ''] = /^([^=:]*)(?:=([^:]*))?(?::(.*))?$/s.exec(text) ?? [];
  return { key, value, effect, at };
}

/** A list of `{key, value, effect}`. */
export const taintsOf = (list: Field): Taint[] =>
  itemsOf(list).flatMap((item) => {
    if (typeof item.value !== 'object') return [];
    const part = (name: string): string => textOf(child(item, name))?.text ?? '';
    return { key: part('key'), value: part('value'), effect: part('effect'), at: item.locate() };
  });
