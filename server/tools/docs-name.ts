/** "Acme documentation", but not "Acme Docs documentation". */
export function docsName(siteName: string): string {
  return /\b(?:docs|documentation)$/i.test(siteName) ? siteName : `${siteName} documentation`;
}
