import type { Problem, Rule } from '../../model/finding.js';
import type { LoadBalancer } from '../load-balancer.js';
import { Service, type Port } from '../service.js';

interface Options extends Pick<Problem, 'severity' | 'effect'> {
  readonly source: string;
  /** Completes "The controller …". */
  readonly consequence: string;
  /** Whether traffic for this port goes to a node port. */
  readonly needsOne: (port: Port, lb: LoadBalancer) => boolean;
}

/** An apply that turns allocation off leaves the stored node ports in place. */
function keepsNodePort({ port, protocol }: Port, { context: { manifest, old } }: LoadBalancer): boolean {
  const stored = manifest && old ? new Service(old, manifest).ports : [];
  return stored.some((other) => other.hasNodePort && other.port === port && other.protocol === protocol);
}

export const noNodePorts = (provider: string, { source, consequence, needsOne, ...verdict }: Options) =>
  ({
    id: `${provider}/no-node-ports`,
    summary: 'The load balancer sends traffic to node ports, and a port of the Service has none.',
    source,
    check(lb, report) {
      for (const port of lb.service.ports) {
        if (port.hasNodePort || !needsOne(port, lb) || keepsNodePort(port, lb)) continue;
        report({
          ...verdict,
          path: ['spec', 'allocateLoadBalancerNodePorts'],
          cause: `${port.protocol}/${port.port}`,
          message: `spec.allocateLoadBalancerNodePorts is false and port ${port.port} has no nodePort, so ${lb.controller.name} ${consequence}.`,
          remedy: 'Remove spec.allocateLoadBalancerNodePorts, or give the port a nodePort.',
        });
      }
    },
  }) satisfies Rule<LoadBalancer>;
