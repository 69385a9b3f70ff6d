/** The service worker's answer when it is asked to cache the site. */
export interface Caching {
  /** Whether the page opens without a network. */
  isCached: boolean;
  /** The files that the host did not give. */
  missing: readonly string[];
  /** Whether this is other than what the last visit found. */
  isNews: boolean;
}
