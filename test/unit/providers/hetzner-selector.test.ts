import t from 'tap';
import { Invalid } from '../../../src/grammar/spec.js';
import { labelSelector } from '../../../src/providers/hetzner/selector.js';

const labels = { pool: 'edge', cores: '8', spare: '', in: 'in' };

const MATCHES = {
  '': true,
  ' ': true,
  'pool == edge': true,
  'pool!=edge': false,
  'gpu!=yes': true,
  'spare=': true,
  'pool=,cores': false,
  'pool in(edge , web),!gpu': true,
  'pool notin (edge)': false,
  'spare in ()': true,
  'spare in (a,,b)': true,
  'in in (in)': true,
  'cores>7,cores<9': true,
  'pool>1': false,
  constructor: false,
};

const REFUSED = [
  'pool: edge',
  'pool=edge,',
  ',pool',
  '!pool=edge',
  'pool=a b',
  'pool in edge',
  'pool in (a b)',
  'pool in (a',
  'cores>many',
  'pool===edge',
  'Example.com/pool',
];

t.test('selectors match as in Kubernetes', async (t) => {
  for (const [text, matches] of Object.entries(MATCHES))
    t.equal(
      labelSelector.parse(text).every((term) => term.matches(labels)),
      matches,
      JSON.stringify(text),
    );
});

t.test('what labels.Parse refuses is invalid', async (t) => {
  for (const text of REFUSED) t.type(labelSelector.parse(text), Invalid, text);
});
