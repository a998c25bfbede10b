import { address } from "./address.js";

/** For an `<img>`, which cannot send a header. Give the token only where the table is closed to others. */
export function pictureUrl(id, seq, token) {
  return address(`v1/sessions/${id}/pictures/${seq}${token ? `?${new URLSearchParams({ access_token: token })}` : ""}`);
}

const failures = new WeakMap();

/** An `onerror`. A browser never asks again for an image that a dropped connection has broken. */
export function loadAgain({ target: image }) {
  const count = failures.get(image) ?? 0;
  failures.set(image, count + 1);
  setTimeout(() => image.isConnected && image.setAttribute("src", image.src), 1000 * 1.5 ** count);
}
