import { SCALAR_STYLE } from 'js-yaml';
import { EMBEDDED_YAML } from '../../carriers/allowance.js';
import { isRecord } from '../../model/object.js';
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

export interface AzureFile {
  readonly root: unknown;
  readonly tree: YamlNode;
  /** Where text begins that follows the top-level object, which go-yaml never reads. */
  readonly rest?: number;
}

/** Reads azure.json as the CCM does, which is as YAML. Undefined when there is nothing that we can judge. */
export function parseAzure(text: string): AzureFile | SyntaxFault | undefined {
  const documents = parseYaml(text, EMBEDDED_YAML);
  if (documents instanceof SyntaxFault) {
    // go-yaml lets a quoted or bracketed value continue at any indentation.
    if (documents.message === 'deficient indentation') return undefined;
    const file = documents.message.startsWith('end of the stream') && parseAzure(text.slice(0, documents.offset));
    return file && 'root' in file && isRecord(file.root) ? { rest: documents.offset, ...file } : documents;
  }
  const [tree] = parseTrees(text);
  return tree && (olderYamlFault(text, tree) ?? { root: documents[0], tree });
}
