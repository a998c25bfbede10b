// The site may stand under a path, which the server gives in `<base href>`. So no address begins with a slash.

/** The absolute URL of a path such as `v1/games` or `s/ID`. The empty path is the front page. */
export const address = (path = "") => new URL(`./${path}`, document.baseURI).href;

let addressTimer;

/** Shortly, since Safari throws when the address changes as often as a scrubber moves or a held key repeats. */
export function keepInAddress(linkOf) {
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(history.state, "", linkOf()), 350);
}
