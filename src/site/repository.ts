/** Where the source is published, if the build has been told. */
export const REPOSITORY = process.env.CAROM_REPOSITORY || undefined;

if (REPOSITORY && !/^https?:\/\/\S+$/.test(REPOSITORY)) {
  throw new Error(
    `CAROM_REPOSITORY must be an address such as https://example.org/carom, not "${REPOSITORY}".`,
  );
}
