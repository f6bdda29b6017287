import { loadEngine, type ConfigSource } from '../config/load.js';
import { readBytes } from '../config/text-file.js';
import { UsageError } from '../config/usage-error.js';
import { ClaimIndex } from '../model/claims.js';
import { fieldOf, isError } from '../model/finding.js';
import { NodeIndex } from '../model/nodes.js';
import { asArray, asRecord, isRecord, resourceOf, TEXT_FILE, textFile, type KubeObject } from '../model/object.js';
import { positionsIn } from '../model/position.js';
import { parseYaml, SyntaxFault } from '../yaml/parse.js';
import { offsetOf, parseTrees } from '../yaml/tree.js';
import type { Terminal } from './terminal.js';

export interface CheckOptions extends ConfigSource {
  readonly nodes?: string;
  readonly previous?: string;
}

function documentsOf(file: string): KubeObject[] {
  const documents = parseYaml(readBytes(file).toString());
  if (documents instanceof SyntaxFault) throw new UsageError(`${file}: ${documents.message}`);
  return documents.map(asRecord);
}

export async function check(paths: readonly string[], options: CheckOptions, terminal: Terminal): Promise<number> {
  const engine = await loadEngine(options);
  const nodes = options.nodes === undefined ? undefined : new NodeIndex();
  for (const node of asArray(options.nodes && documentsOf(options.nodes)[0]?.items).filter(isRecord)) nodes?.set(node);
  const stored = options.previous === undefined ? [] : documentsOf(options.previous);
  const claims = new ClaimIndex();
  const findings = paths.flatMap((file) => {
    const text = readBytes(file).toString();
    const objects = engine.readsAsText(file) ? [textFile(file, text)] : documentsOf(file);
    return objects.flatMap((object, index) => {
      const resource = resourceOf(object);
      const old = stored.find((other) => JSON.stringify(resourceOf(other)) === JSON.stringify(resource));
      const verdict = engine.evaluate({ object, old, file, facts: { nodes, claims, now: Date.now() } });
      claims.set(`${resource.namespace ?? 'default'}/${resource.name}`, engine.claims(verdict));
      return verdict.findings.map(({ rule, severity, message, remedy, path, span }) => {
        const root = object.kind === TEXT_FILE ? undefined : parseTrees(text)[index];
        const offset = root ? offsetOf(text, root, path, span?.[0]) : (span?.[0] ?? 0);
        return { rule, severity, message, remedy, field: fieldOf(path), resource, file, ...positionsIn(text)(offset) };
      });
    });
  });
  terminal.stdout.write(`${JSON.stringify({ findings }, undefined, 2)}\n`);
  return findings.some(isError) ? 1 : 0;
}
