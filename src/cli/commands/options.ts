import { Option, type Command } from 'commander';
import type { Severity } from '../../model/finding.js';
import type { Terminal } from '../terminal.js';

/** A command's action sets the exit code here. */
export interface Invocation {
  readonly terminal: Terminal;
  exitCode: number;
}

export interface OutputOptions<Format> {
  readonly output: Format;
  readonly failOn: Severity;
}

export const withConfig = (command: Command): Command =>
  command
    .option('--config <file>', 'the config file (default: .ccm-guard.yaml in the working directory, if there is one)')
    .option('--provider <name>', "the cloud, in place of the config's")
    .option('--kubernetes-version <version>', 'judge for this release, as before an upgrade');

export const withCluster = (command: Command): Command =>
  withConfig(command)
    .option('--nodes <file>', 'the output of kubectl get nodes -o json, for target and quota rules')
    .option('--previous <path>', 'the stored objects; a manifest that matches one is judged as an update');

export const outputOption = (formats: readonly string[]): Option =>
  new Option('-o, --output <format>', 'the output format').choices(formats).default('text');

export const failOnOption = (): Option =>
  new Option('--fail-on <severity>', 'the least severity that gives exit code 1')
    .choices(['error', 'warning'])
    .default('error');
