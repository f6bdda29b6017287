import { annotationPath } from '../../model/object.js';
import type { Annotation } from '../../service/load-balancer.js';
import type { Ignored } from '../../service/provider.js';
import { restricts, SOURCE_RANGES_KEY } from '../../service/source-ranges.js';
import { OLD_PREFIX, spellingOf } from './request.js';
import type { MetalLb } from './settings.js';

function rangesAnnotation({ text }: Annotation, lb: MetalLb): Ignored {
  const because = 'MetalLB reads no source ranges, and kube-proxy enforces only spec.loadBalancerSourceRanges';
  const ranges = text.split(',').flatMap((item) => item.trim() || []);
  if (lb.service.loadBalancerSourceRanges.length > 0 || !restricts(ranges)) return { because };
  return {
    because: `${because}, so every client is admitted`,
    remedy: 'Move the ranges to spec.loadBalancerSourceRanges.',
    severity: 'error',
  };
}

export function ignoredKey(annotation: Annotation, lb: MetalLb): Ignored | undefined {
  const { key, name, status, text } = annotation;
  if (key === SOURCE_RANGES_KEY) return rangesAnnotation(annotation, lb);
  if (!name.startsWith(OLD_PREFIX)) {
    if (status === 'read') return undefined;
    const because = `MetalLB reads the prefix metallb.io from 0.14.9, and ${lb.installed.version ?? ''} is installed`;
    const covered = lb.find(OLD_PREFIX + name)?.text === text;
    return { because, remedy: `Write ${OLD_PREFIX}${name}, or upgrade.`, severity: covered ? 'silent' : 'warning' };
  }
  const current = name.slice(OLD_PREFIX.length);
  if (spellingOf(lb, current) === name) return undefined;
  const same = lb.find(current)?.text === text;
  return {
    because: `it is deprecated, and ${lb.key(current)} beats it${same ? '' : ', even when empty'}`,
    remedy: `Keep only ${lb.key(current)}.`,
    fix: same ? [{ path: annotationPath(key), remove: true }] : undefined,
  };
}
