import { SCALAR_STYLE } from 'js-yaml';
import { parseYaml, SyntaxFault } from '../../yaml/parse.js';
import { parseTrees, type YamlNode } from '../../yaml/tree.js';

/** What YAML 1.2 allows, and the CCM's YAML 1.1 parser (go-yaml v2) does not. */
function olderYamlFault(text: string, node: YamlNode, isFlowKey = false): SyntaxFault | undefined {
  const source = node.scalar ? text.slice(node.start, node.end) : '';
  const slash = node.scalar?.style === SCALAR_STYLE.DOUBLE_QUOTED ? source.replaceAll('\\\\', '__').indexOf('\\/') : -1;
  if (slash >= 0) return new SyntaxFault('the JSON escape \\/ is not supported', node.start + slash);
  if (isFlowKey && source.includes('\n')) return new SyntaxFault('a key runs over two lines', node.start);
  const faults = [
    ...(node.pairs ?? []).map(({ key, value }) => olderYamlFault(text, key, node.flow) ?? olderYamlFault(text, value)),
    ...(node.items ?? []).map((item) => olderYamlFault(text, item)),
  ];
  return faults.find(Boolean);
}

/** Reads azure.json as the CCM does, which is as YAML. Undefined for a file with no document. */
export function parseAzure(text: string): { root: unknown; tree: YamlNode } | SyntaxFault | undefined {
  const documents = parseYaml(text);
  if (documents instanceof SyntaxFault) return documents;
  const [tree] = parseTrees(text);
  return tree && (olderYamlFault(text, tree) ?? { root: documents[0], tree });
}
