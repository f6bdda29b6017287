import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dump, load } from 'js-yaml';
import { folderWith, ROOT } from './cli.js';
import { nodes, service } from './objects.js';

const FOLDER = join(ROOT, 'test/cases');

function complete(item, defaults, source) {
  const { prefixOf, ...testCase } = { ...defaults, ...item };
  const toYaml = (short) => dump(service(short ?? {}, prefixOf));
  const { previous, others = [] } = testCase;
  // An update keeps what controllers wrote, unless the case says otherwise.
  const kept = typeof previous === 'object' && { finalizers: previous.finalizers, address: previous.address };
  return {
    ...testCase,
    title: `${source}: ${testCase.name}`,
    config: testCase.config ?? undefined,
    file: testCase.file ?? 'manifest.yaml',
    input: testCase.input ?? [...others, { ...kept, ...testCase.service }].map(toYaml).join('---\n'),
    previous: typeof previous === 'object' ? toYaml(previous) : previous,
    nodes: testCase.nodes && nodes(testCase.nodes),
    findings: testCase.findings ?? [],
  };
}

/** The cases of test/cases/, from the files whose path holds `filter`. docs/development.md gives the format. */
export function loadCases(filter = '') {
  return readdirSync(FOLDER, { recursive: true })
    .filter((name) => name.endsWith('.yaml') && name.includes(filter))
    .sort()
    .flatMap((name) => {
      const { defaults, cases } = load(readFileSync(join(FOLDER, name), 'utf8'), { filename: name });
      return cases.map((item) => complete(item, defaults, name));
    });
}

/** Writes a case's files, and gives the arguments that name them. */
export function caseFolder({ file, input, config, nodes: items, previous }) {
  const folder = folderWith({
    [`in/${file}`]: input,
    'config.json': config ?? {},
    'nodes.json': { apiVersion: 'v1', kind: 'List', items },
    'previous.yaml': previous ?? '',
  });
  const given = (flag, name, present) => (present ? [flag, join(folder, name)] : []);
  const options = [
    given('--config', 'config.json', config),
    given('--nodes', 'nodes.json', items),
    given('--previous', 'previous.yaml', previous),
  ];
  return { folder, args: [join(folder, 'in', file), ...options.flat()] };
}
