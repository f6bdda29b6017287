import type { Path } from '../model/finding.js';
import { annotationPath } from '../model/object.js';
import type { Service } from './service.js';

export const SOURCE_RANGES_KEY = 'service.beta.kubernetes.io/load-balancer-source-ranges';
export const SOURCE_RANGES_PATH: Path = ['spec', 'loadBalancerSourceRanges'];

export interface RequestedRanges {
  readonly ranges: readonly string[];
  readonly path: Path;
}

/** kubernetes/cloud-provider service/helpers/helper.go GetLoadBalancerSourceRanges: the field beats the annotation. */
export function requestedRanges(service: Service): RequestedRanges {
  const field = service.loadBalancerSourceRanges;
  const annotation = field.length === 0 ? service.annotation(SOURCE_RANGES_KEY)?.trim() : undefined;
  const ranges = (annotation ? annotation.split(',') : field).map((range) => range.trim());
  return { ranges, path: annotation ? annotationPath(SOURCE_RANGES_KEY) : SOURCE_RANGES_PATH };
}

const ALL_OF_IPV4 = /^[\d.]+\/0$/;

/** Whether the ranges keep anyone out, so that dropping them does harm. */
export const restricts = (ranges: readonly string[]): boolean =>
  !ranges.some((range) => ALL_OF_IPV4.test(range)) && ranges.some((range) => !range.endsWith('/0'));
