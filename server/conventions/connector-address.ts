/** The second endpoint stands under the first, whether that is given as a path or as a URL. */
export function connectorAddress(endpoint: string): string {
  return endpoint.replace(/\/?(?=[?#]|$)/, "/connector");
}
