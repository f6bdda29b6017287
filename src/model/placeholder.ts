const PLACEHOLDER = /\$\{[A-Za-z_]|\$\([A-Za-z_]|\{\{|^\$[A-Z_]\w*$/;

/** `${VAR}`, `$(VAR)`, `$VAR` or `{{ … }}`: text that another tool fills in later. */
export const hasPlaceholder = (value: unknown): boolean => typeof value === 'string' && PLACEHOLDER.test(value);

/** Thrown on reading a placeholder. It ends the rule that needed the value, with no finding. */
export class Unknowable extends Error {}

export const UNKNOWABLE = new Unknowable('the value is a placeholder');

/** The result of `read`, or undefined if it depends on a placeholder. */
export function ifKnowable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error === UNKNOWABLE) return undefined;
    throw error;
  }
}
