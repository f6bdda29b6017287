import { isService } from '../../engine/engine.js';
import type { Finding } from '../../model/finding.js';
import { qualifiedName, resourceOf, type Resource } from '../../model/object.js';
import { count, figure, printable } from '../../model/text.js';
import { shortKey } from '../../service/load-balancer.js';
import { describeFaults } from '../formats/faults.js';
import { toJson } from '../formats/json.js';
import { offsetIn } from '../input/manifests.js';
import { Review, type InputOptions } from '../review.js';
import { styleFor, type Style } from '../style.js';
import type { Terminal } from '../terminal.js';
import { forecast, type Consequence, type Forecast } from './forecast.js';
import { table, type Row } from './table.js';

interface Explanation {
  readonly resource: Resource;
  readonly file: string;
  readonly line: number;
  readonly forecasts: readonly Forecast[];
  readonly findings: readonly Pick<Finding, 'rule' | 'severity' | 'message' | 'remedy'>[];
}

const CONSEQUENCES: Readonly<Record<Consequence, string>> = {
  nothing: 'nothing: the live load balancer stays as it is',
  'in place': 'in place: the load balancer is updated, and keeps its address',
  created: 'created: the stored Service has no load balancer',
  refused: 'nothing: the update is refused at every sync, so the live load balancer is stuck as it is',
  exposed: 'exposed: what was private or restricted becomes open',
  leaked: 'leaked: the live load balancer is left behind, unmanaged',
  replaced: 'replaced: the load balancer gets a new address',
  deleted: 'deleted: the live load balancer is removed',
};

function targetsOf({ targets }: Forecast): string {
  if (targets === undefined) return 'nodes (pass --nodes to count them)';
  return targets === 'pods' ? 'pods' : count(targets, 'node');
}

function rowsOf(item: Forecast): Row[] {
  const change: Row = ['Change', ...(item.change ?? []).map((consequence) => CONSEQUENCES[consequence])];
  if (item.owner === null) return [['Owner', `none. ${item.because}`], change];
  const listeners = item.listeners?.map(
    ({ protocol, port, tls }) => `${protocol} ${port}${tls ? ' (terminates TLS)' : ''}`,
  );
  return [
    ['Owner', `${item.ownerName ?? ''} (${item.owner}), because ${item.because}`],
    ['Builds', item.kindName],
    ['Exposure', item.exposure],
    ['Listeners', listeners && (listeners.join(', ') || 'none')],
    ['Source ranges', item.sourceRanges && (item.sourceRanges.join(', ') || 'any address')],
    ['Targets', targetsOf(item)],
    ['Quotas', ...(item.usage ?? []).map(({ what, used, limit }) => `${what}: ${figure(used)} of ${figure(limit)}`)],
    ['Ignored', ...(item.ignored ?? []).map(({ key, because }) => `${shortKey(key)}: ${because}`)],
    change,
  ];
}

function describe({ resource, file, line, forecasts, findings }: Explanation, style: Style): string {
  const title = `${style('bold', printable(`Service ${qualifiedName(resource)}`))} ${style('dim', printable(`(${file}:${line})`))}\n`;
  const unknown: Row[] = [
    ['Owner', 'unknown. Nothing in the Service names a cloud, or it hangs on a placeholder; try --provider.'],
  ];
  const tables = forecasts.length > 0 ? forecasts.map(rowsOf) : [unknown];
  tables
    .at(-1)
    ?.push(['Findings', ...findings.map(({ severity, message, rule }) => `${severity}: ${message} [${rule}]`)]);
  const preface =
    tables.length > 1 ? '  It depends on what is installed; list the controllers in the config to settle it.\n\n' : '';
  return title + preface + tables.map((rows) => table(rows, style)).join('\n  or\n\n');
}

export async function explainServices(
  paths: readonly string[],
  options: InputOptions & { output: string },
  terminal: Terminal,
): Promise<number> {
  const [review, sources] = await Review.open(paths, options, terminal);
  const services: Explanation[] = [];
  for (const { manifest, verdict } of review.of(sources)) {
    const { object, source, document, path } = manifest;
    if (!isService(object)) continue;
    // Placing an object means building its document's tree, which a document of its own does not need.
    const offset = path.length > 0 ? offsetIn(manifest, []) : (document?.start ?? 0);
    services.push({
      resource: resourceOf(object),
      file: source.file,
      line: source.positionOf(offset).line,
      forecasts: forecast(verdict, review.previous?.(object) !== undefined),
      findings: verdict.findings.map(({ rule, severity, message, remedy }) => ({ rule, severity, message, remedy })),
    });
  }
  const { intake } = review;
  if (services.length + intake.faults.length === 0)
    intake.faults.push({ file: paths.join(' '), message: 'holds no Service' });
  const style = styleFor(terminal);
  terminal.stdout.write(
    options.output === 'json' ? toJson({ services }) : services.map((service) => describe(service, style)).join('\n'),
  );
  terminal.stderr.write(describeFaults(intake));
  return intake.faults.length > 0 ? 2 : 0;
}
