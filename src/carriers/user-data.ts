import { parseFlags } from '../grammar/flags.js';
import { slice, type Located } from '../model/located.js';
import { createDecoder, Unreadable } from './decode.js';
import { embeddedDocuments } from './embedded-yaml.js';
import type { Launch, Reading } from './launch.js';
import { EKS_KUBELET, isNodeConfig, launchOfNodeConfigs } from './nodeadm.js';
import { linesOf, rawWords, splitWords, unquote } from './words.js';

const MULTIPART = /^content-type:[ \t]*multipart\//im;
const BOUNDARY = /\bboundary=(?:"([^"\r\n]{1,70})"|([^\s;"]{1,70}))/i;
const NODE_CONFIG = /^[{ \t\uFEFF]*"?apiVersion"?:[ \t]*["']?node\.eks\.aws\//m;
const EXTRA_ARGS = /--kubelet-extra-args(?:=|[ \t]+)/;

/** The bodies of a MIME multipart message, or the text itself. */
function partsOf(data: Located, reading: Reading): Located[] {
  const [, quoted, bare] = MULTIPART.test(data.text) ? (BOUNDARY.exec(data.text) ?? []) : [];
  const boundary = quoted ?? bare;
  if (boundary === undefined) return [data];
  const decode = createDecoder();
  const delimiter = `\n--${boundary}`;
  let offset = 0;
  return data.text.split(delimiter).flatMap((part, index) => {
    const start = offset;
    offset += part.length + delimiter.length;
    const gap = index === 0 ? null : /\n\r?\n/.exec(part);
    if (!gap) return [];
    const headers = part.slice(0, gap.index);
    const body = slice(data, start + gap.index + gap[0].length, start + part.length);
    const decoded = decode(body, /^content-transfer-encoding:[ \t]*base64/im.test(headers) ? 'base64' : undefined);
    if (!(decoded instanceof Unreadable)) return decoded;
    reading.unreadable.push(decoded);
    return [];
  });
}

/** The flags that a script hands to /etc/eks/bootstrap.sh. */
function bootstrapWords(script: Located): Located[] {
  return linesOf(script).flatMap((line) => {
    const option = EXTRA_ARGS.exec(line.text);
    const argument = option && rawWords(slice(line, option.index + option[0].length)).next().value;
    return argument ? splitWords(unquote(argument)) : [];
  });
}

/** A script may write a NodeConfig, and is not one. */
const holdsNodeConfig = ({ text }: Located): boolean =>
  NODE_CONFIG.test(text) && !text.trimStart().startsWith('#!') && !text.includes('<<');

/** The kubelet of an EKS machine whose user data holds NodeConfigs or a bootstrap script, alone or as MIME parts. */
export function launchOfUserData(data: readonly Located[], reading: Reading): Launch {
  const parts = data.flatMap((text) => partsOf(text, reading));
  const nodeConfigs = parts
    .filter(holdsNodeConfig)
    .flatMap((part) => embeddedDocuments(part, reading).filter(isNodeConfig));
  if (nodeConfigs.length > 0) return launchOfNodeConfigs(nodeConfigs);
  return { ...EKS_KUBELET, ...parseFlags(parts.filter((part) => !holdsNodeConfig(part)).flatMap(bootstrapWords)) };
}
