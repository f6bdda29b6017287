import { parseFlags } from '../grammar/flags.js';
import { refusesWords } from './allowance.js';
import { containersOf, podSpecOf, type Container } from './containers.js';
import { releaseOf, type Carrier, type Component } from './launch.js';

const COMPONENTS: readonly Component[] = ['kube-apiserver', 'kube-controller-manager'];
const RUNNERS = new Set(['go-runner', 'kube-log-runner', 'hyperkube']);

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** The component that a container runs, and the index of its first argument. A CCM takes the same flags, and is neither. */
function programOf({ words, image, hasCommand }: Container): [Component, number] | undefined {
  const first = baseName(words[0]?.text ?? '');
  const index = RUNNERS.has(first) ? words.findIndex(({ text }, at) => at > 0 && !text.startsWith('-')) : 0;
  const named = COMPONENTS.find((component) => component === baseName(words[index]?.text ?? ''));
  if (named) return [named, index + 1];
  const imaged = hasCommand ? undefined : COMPONENTS.find((component) => component === image.name);
  return imaged && [imaged, 0];
}

/** Static pods, and the workloads of a hosted control plane. */
export const controlPlanePods: Carrier = (workload, reading) => {
  const podSpec = podSpecOf(workload);
  for (const container of podSpec ? containersOf(podSpec) : []) {
    const [component, start] = programOf(container) ?? [];
    if (!component) continue;
    if (refusesWords({ ...container.field, value: container.words.map(({ text }) => text) }, reading)) continue;
    const { name, tag } = container.image;
    const version = name.includes('kube') ? releaseOf(tag) : undefined;
    reading.launches.push({ component, version, ...parseFlags(container.words.slice(start)) });
  }
};
