import { createHash } from 'node:crypto';
import { isError } from '../../model/finding.js';
import { qualifiedName } from '../../model/object.js';
import { figure } from '../../model/text.js';
import type { Usage } from '../../service/provider.js';
import type { Forecast } from '../explain/forecast.js';
import { tally, type Balancer, type Result, type Results } from '../results.js';
import { describeFault } from './faults.js';
import { SCRIPT, STYLE } from './html-assets.js';
import { escapeMarkup } from './markup.js';
import { subjectOf, summarise } from './text.js';

class Markup {
  constructor(readonly text: string) {}
}

type Content = Markup | string | number | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  return typeof content === 'object' ? content.map(render).join('') : escapeMarkup(String(content ?? ''));
}

/** Every value is escaped, unless it is itself the result of this tag. */
const tag = (parts: TemplateStringsArray, ...values: Content[]): Markup =>
  new Markup(parts.reduce((text, part, index) => text + render(values[index - 1]) + part));

const levelOf = (result: Result): string => (result.reason === undefined ? result.severity : 'waived');

function findingRow(result: Result): Markup {
  const { rule, resource, message, remedy, reason, field, file, line } = result;
  const level = levelOf(result);
  return tag`<tr data-severity="${level}" data-rule="${rule}" data-namespace="${resource.namespace}">
<td><b class="${level}">${level}</b></td>
<td>${subjectOf(result)}<small>${file === undefined ? '' : `${file}:${line ?? 1}`}</small></td>
<td>${message}<p class="soft">${reason === undefined ? remedy : `Waived: ${reason}`}</p><small><code>${rule}</code> &middot; <code>${field}</code></small></td></tr>`;
}

function bar({ what, used, limit }: Usage): Markup {
  const label = `${what}: ${figure(used)} of ${figure(limit)}`;
  return tag`<small class="${used > limit ? 'error' : ''}">${label}</small>
<meter aria-label="${label}" max="${limit}" low="${limit * 0.8}" high="${limit * 0.999}" optimum="0" value="${used}"></meter>`;
}

const MOST_BARS = 3;

function targetsCell({ targets, usage = [] }: Forecast): Content {
  const fullest = usage.toSorted((a, b) => b.used / b.limit - a.used / a.limit).slice(0, MOST_BARS);
  return [typeof targets === 'number' ? `${figure(targets)} nodes` : targets, fullest.map(bar)];
}

function balancerRow({ resource, forecasts }: Balancer): Markup {
  const either = (pick: (item: Forecast) => string): string => [...new Set(forecasts.map(pick))].join(' or ');
  const exposure = either((item) => item.exposure ?? 'none') || 'unknown';
  const [first] = forecasts;
  const owner = either((item) => item.owner ?? 'none') || 'unknown';
  const listeners = first?.listeners?.map(({ protocol, port }) => `${protocol} ${port}`).join(', ');
  return tag`<tr data-namespace="${resource.namespace}"><td>${qualifiedName(resource)}</td>
<td>${owner}<small>${either((item) => item.kindName ?? item.because)}</small></td>
<td><b class="${exposure.includes(' ') ? 'unknown' : exposure}">${exposure}</b><small>${first?.sourceRanges?.join(', ')}</small></td>
<td>${listeners}</td><td>${first && forecasts.length === 1 ? targetsCell(first) : ''}</td></tr>`;
}

function choice(label: string, values: readonly (string | undefined)[]): Markup {
  const options = [...new Set(values)].filter((value) => value !== undefined).sort();
  return tag`<label>${label}<select name="${label.toLowerCase()}"><option value="">All</option>${options.map((value) => tag`<option>${value}</option>`)}</select></label>`;
}

function section(title: string, columns: readonly string[], rows: readonly Markup[]): Markup {
  const table = tag`<div class="table"><table><thead><tr>${columns.map((column) => tag`<th>${column}</th>`)}</tr></thead><tbody>${rows}</tbody></table></div>`;
  return tag`<section><h2>${title} (<output>${rows.length}</output>)</h2>${rows.length > 0 ? table : tag`<p class="soft">None.</p>`}</section>`;
}

const hashOf = (code: string): string => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

/** One page that loads nothing. Its content security policy admits only our own style and script. */
export function html(results: Results): string {
  const { findings, waived, balancers, intake } = results;
  const errors = findings.filter(isError);
  const listed = [...errors, ...findings.filter((result) => !isError(result)), ...waived];
  const totals: [string, number, string?][] = [
    [
      'Objects that enforcement would deny',
      new Set(errors.map((result) => `${result.file ?? ''} ${subjectOf(result)}`)).size,
      'error',
    ],
    ['Warnings', tally(results).warnings, 'warning'],
    ['Load balancers', balancers.length],
    [
      'Of those, public',
      balancers.filter(
        ({ forecasts }) => forecasts.length > 0 && forecasts.every(({ exposure }) => exposure === 'public'),
      ).length,
    ],
  ];
  return tag`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}">
<title>ccm-guard report</title><style>${new Markup(STYLE)}</style></head><body>
<h1>ccm-guard report</h1>
${summarise(results).map((line) => tag`<p class="soft">${line}</p>`)}
${intake.faults.map((fault) => tag`<p class="error">Not checked: ${describeFault(fault)}</p>`)}
<div class="totals">${totals.map(([label, total, look]) => tag`<div><b class="${total > 0 ? look : ''}">${figure(total)}</b>${label}</div>`)}</div>
<form><label>Search<input name="text" type="search" placeholder="Name, annotation or any text"></label>
${choice('Severity', listed.map(levelOf))}
${choice(
  'Rule',
  listed.map(({ rule }) => rule),
)}
${choice(
  'Namespace',
  [...listed, ...balancers].map(({ resource }) => resource.namespace),
)}</form>
${section('Findings', ['Severity', 'Object', 'Finding'], listed.map(findingRow))}
${section('Load balancers', ['Service', 'Owner', 'Exposure', 'Listeners', 'Targets and quotas'], balancers.map(balancerRow))}
<script>${new Markup(SCRIPT)}</script></body></html>
`.text;
}
