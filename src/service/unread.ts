import { appliesToKind } from '../catalog/catalog.js';
import { meantExposure } from '../grammar/intent.js';
import { ifKnowable } from '../model/placeholder.js';
import { series } from '../model/text.js';
import type { Annotation, LoadBalancer } from './load-balancer.js';
import type { Ignored } from './provider.js';

function byCatalog({ status, match, info }: Annotation, lb: LoadBalancer): Ignored | undefined {
  const { name, lbKinds } = lb.controller;
  switch (status) {
    case 'read':
      return undefined;
    case 'other-kind': {
      const kinds = new Set(match.readings.flatMap((reading) => reading.lbKinds ?? []));
      const names = [...kinds].map((kind) => lbKinds[kind] ?? kind);
      return { because: `${name} reads it only for ${series(names, 'or')}, and this is ${lb.kindName}` };
    }
    case 'other-version': {
      const readings = match.readings.filter((reading) => appliesToKind(reading, lb.kind));
      const since = readings.find((reading) => reading.since !== undefined && !lb.atLeast(reading.since))?.since;
      if (since === undefined) return { because: `${name} no longer reads it since ${readings.at(-1)?.until ?? ''}` };
      return {
        because: `${name} reads it from ${since}, and ${lb.installed.version ?? ''} is installed`,
        remedy: `Upgrade to ${since} or later, or remove it.`,
      };
    }
    case 'other-controller': {
      const readers = lb.provider.controllers.filter(({ id }) => info.readers.has(id)).map((reader) => reader.name);
      return {
        because: `${name} takes this Service and does not read it (that is a key of ${series(readers, 'and')})`,
      };
    }
  }
}

/** The annotations that have no effect, with the reason. One that hangs on a placeholder maps to undefined. */
export function unreadAnnotations(lb: LoadBalancer): ReadonlyMap<Annotation, Ignored | undefined> {
  const unread = new Map<Annotation, Ignored | undefined>();
  for (const annotation of lb.annotations) {
    const known =
      !annotation.match.entry.unjudged &&
      !annotation.placeholder &&
      ifKnowable(() => {
        const ignored = lb.controller.ignores?.(annotation, lb) ?? byCatalog(annotation, lb);
        if (ignored) unread.set(annotation, ignored);
        return true;
      });
    if (!known) unread.set(annotation, undefined);
  }
  return unread;
}

export const asksFor = ({ match, text }: Annotation): 'private' | 'public' | undefined =>
  match.entry.security === 'exposure' ? meantExposure(text) : undefined;

/** The annotation asks for a private load balancer, nothing that counts asks otherwise, and it comes up public. */
export function losesPrivacy(annotation: Annotation, lb: LoadBalancer): boolean {
  return (
    asksFor(annotation) === 'private' &&
    ifKnowable(() => lb.exposure) === 'public' &&
    !lb.annotations.some((other) => !lb.derive(unreadAnnotations).has(other) && asksFor(other) === 'public')
  );
}

export const NOT_PRIVATE = ' The load balancer will be public.';
