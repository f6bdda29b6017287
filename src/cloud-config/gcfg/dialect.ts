import type { Rule } from '../../model/finding.js';
import { atLeast } from '../../model/version.js';
import { lookUp } from '../look-up.js';
import { hasChange, type Consumer } from '../releases.js';
import type { GcfgConfig } from './config.js';
import type { ValueType } from './values.js';

export interface Key {
  readonly type: ValueType;
  /** The first release of each minor to know it. */
  readonly since?: readonly string[];
  readonly removedIn?: string;
  /** Set to true, it keeps load balancers private. */
  readonly keepsPrivate?: boolean;
}

export interface SectionSchema {
  /** A Go map: it takes `[Section "name"]`. */
  readonly named?: boolean;
  readonly keys: Readonly<Record<string, Key>>;
}

export type Schema = Readonly<Record<string, SectionSchema>>;

/** One program that parses the file into its own Go struct. */
export interface Reader {
  readonly name: string;
  readonly schema: Schema;
  /** The release of the schema that it was built with. Undefined stands for the newest. */
  readonly release?: string | undefined;
  /** It does not call gcfg.FatalOnly, so an unknown key or section stops it. */
  readonly strict: boolean;
  /** It is newer than any release that we know, and may know more keys. */
  readonly unreleased?: boolean;
}

/** One cloud's use of gcfg. */
export interface Dialect {
  readonly provider: string;
  readonly controller: string;
  readonly schema: Schema;
  /** What programs that commonly share the file read, declared or not. */
  readonly neighbours: readonly Schema[];
  readonly rules: readonly Rule<GcfgConfig>[];
  ccm(version: string | undefined): Reader;
  /** Undefined for a consumer that does not read this cloud's file. */
  reader(consumer: Consumer): Reader | undefined;
}

/** Keys of one type, from names that are separated by white space. */
export const keys = (type: ValueType, names: string): Record<string, Key> =>
  Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, { type }]),
  );

/** A subsection on a plain section makes the whole block unknown. */
export function sectionIn(schema: Schema, header: { name: string; subsection: string }): SectionSchema | undefined {
  const section = lookUp(schema, header.name)?.[1];
  return section?.named || header.subsection === '' ? section : undefined;
}

export function keyOf(
  { schema, release }: Reader,
  header: { name: string; subsection: string },
  name: string,
): Key | undefined {
  const key = lookUp(sectionIn(schema, header)?.keys ?? {}, name)?.[1];
  if (!key || (key.removedIn && atLeast(release, key.removedIn))) return undefined;
  return hasChange(release, key.since ?? []) ? key : undefined;
}

/** The autoscaler is strict on every cloud that uses gcfg. 1.36 is its newest release that we know. */
export const autoscaler = ({ name, version }: Consumer, schema: Schema, release?: string): Reader => ({
  name,
  schema,
  release,
  strict: true,
  unreleased: version !== undefined && atLeast(version, '1.37'),
});
