import { DEFAULT_SCALAR_STYLE_RULES, dump, SCALAR_STYLE, type ScalarLayout } from 'js-yaml';
import { printable, printableLines } from '../model/text.js';

/** Only double quotes have escapes. */
function quoteUnprintable(layout: ScalarLayout): void {
  if (printable(layout.node.value) !== layout.node.value) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}

const scalarStyleRules = [quoteUnprintable, ...Object.values(DEFAULT_SCALAR_STYLE_RULES)];

/** Strings that any YAML version could read as something else are quoted. */
export const toYaml = (value: unknown): string =>
  printableLines(
    dump(value, { noRefs: true, skipInvalid: true, lineWidth: -1, quoteStyle: 'double', scalarStyleRules }),
  );
