/** Wider than the secret keys that readers know, so that a misspelt one is covered too. */
const SECRET = /pass|pwd|secret|token(?!-url)/i;
const PLAIN_VALUE = /^[\w ,.+*/'-]{0,64}$/;

export const isSecret = (key: string): boolean => SECRET.test(key);

/** A value may have swallowed a credential, through a joined line or a URL's user part: only plain ones are shown. */
export const isSafeToShow = (key: string, value: string): boolean =>
  !isSecret(key) && PLAIN_VALUE.test(value) && !isSecret(value);
