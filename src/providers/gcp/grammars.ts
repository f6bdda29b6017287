import { parseSloppyCidr } from '../../grammar/address.js';
import { isDnsSubdomain } from '../../grammar/labels.js';
import { invalid, type CustomParsers, type Parser } from '../../grammar/spec.js';

const RESOURCE_NAME = /^[a-z](?:[a-z0-9-]{0,61}[a-z0-9])?$/;

/** The Compute Engine API's rule for the name of an address, subnet or forwarding rule. */
export const isResourceName = (text: string): boolean => RESOURCE_NAME.test(text);

const RULE_PATH = /^(?:projects\/[^/]*\/)?(?:global|(?:regions|zones)\/[^/]*)\/[^/]*\/[^/]*$/;

/** GoogleCloudPlatform/k8s-cloud-provider pkg/cloud/utils.go parseURL drops whatever precedes `projects/`. */
const isRuleReference = (text: string): boolean =>
  !text.includes('/') || RULE_PATH.test(text.slice(text.indexOf('/projects/') + 1));

export const textThat = (expected: string, accepts: (text: string) => boolean): Parser => ({
  expected,
  parse: (text) => (accepts(text) ? text : invalid(text, expected)),
});

export const grammars: CustomParsers = {
  'resource-name': textThat(
    'a resource name (up to 63 lower-case letters, digits and hyphens, starting with a letter)',
    isResourceName,
  ),
  'source-range': textThat('a CIDR range', (text) => parseSloppyCidr(text) !== undefined),
  'object-name': textThat('the name of a Kubernetes object', isDnsSubdomain),
  'forwarding-rule': textThat(
    "a forwarding rule's name, or a URL that ends in projects/PROJECT/regions/REGION/forwardingRules/NAME",
    isRuleReference,
  ),
};
