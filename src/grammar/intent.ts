import { nearest } from '../model/text.js';

const YES = ['true', 't', 'yes', 'y', 'on', '1', 'enabled', 'enable'];
const NO = ['false', 'f', 'no', 'n', 'off', '0', 'disabled', 'disable', 'none'];

const unadorned = (text: string): string => text.replace(/["'\s]/g, '').toLowerCase();

/** What the author meant by a switch, whether or not the controller reads it so. */
export function meantSwitch(text: string): boolean | undefined {
  const word = unadorned(text);
  if (YES.includes(word)) return true;
  if (NO.includes(word)) return false;
  const typo = nearest(word, ['true', 'false'], word.length < 4 ? 1 : 2);
  return typo === undefined ? undefined : typo === 'true';
}

const EXPOSURES: Readonly<Record<string, 'private' | 'public'>> = {
  external: 'public',
  'internet-facing': 'public',
  internet: 'public',
  public: 'public',
  internal: 'private',
  private: 'private',
  '0.0.0.0/0': 'private', // the original spelling of aws-load-balancer-internal
};

/** What the author meant by the value of an exposure key. On every cloud, "true" asks for private. */
export function meantExposure(text: string): 'private' | 'public' | undefined {
  const word = nearest(unadorned(text), Object.keys(EXPOSURES), 2);
  if (word !== undefined) return EXPOSURES[word];
  const on = meantSwitch(text);
  return on === undefined ? undefined : on ? 'private' : 'public';
}
