/** The catalogs of policies/, as the build checked and compiled them. */
declare module '#catalogs' {
  const catalogs: import('../catalog/schema.js').Catalog[];
  export default catalogs;
}
