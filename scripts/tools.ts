/** Makes sure that the programs of the end-to-end tests are there, before tests that run at once all ask for them. */
import { tool } from '../test/e2e/support/tools.js';

for (const name of ['etcd', 'kube-apiserver', 'kubectl', 'helm', 'kustomize', 'actionlint']) console.log(tool(name));
