import { ifKnowable } from '../model/placeholder.js';
import { LoadBalancer, type Annotation } from './load-balancer.js';
import { setupOf } from './ownership.js';
import { Service } from './service.js';
import { unreadAnnotations } from './unread.js';

function keepsOwner({ service, provider, installed, context }: LoadBalancer, mended: Service): boolean {
  const setup = setupOf([installed], !service.stored, context.old && new Service(context.old, context.manifest));
  const [before, after] = [service, mended].map((each) => {
    const ownership = provider.owner(each, setup);
    return ownership.state === 'owned' ? ownership.lbKind : ownership.state;
  });
  return before === after;
}

/**
 * Of new values for some annotations, those that may be written unasked: together they keep the owner and the kind of
 * load balancer, and the owner then reads each.
 */
export function safeToWrite(lb: LoadBalancer, values: ReadonlyMap<Annotation, string>): ReadonlyMap<string, string> {
  const safe = new Map([...values].map(([{ key }, text]) => [key, text]));
  if (safe.size === 0) return safe;
  const { object, metadata, annotations, manifest } = lb.service;
  const mended = new Service(
    { ...object, metadata: { ...metadata, annotations: { ...annotations, ...Object.fromEntries(safe) } } },
    manifest,
  );
  if (!ifKnowable(() => keepsOwner(lb, mended))) return new Map();
  const unread = new LoadBalancer(mended, lb.keys, lb.ownership, lb.context, lb.registry).derive(unreadAnnotations);
  for (const { key } of unread.keys()) safe.delete(key);
  return safe;
}
