import { address } from "./address.js";

/** For an `<img>`, which cannot send a header. Give the token only where the table is closed to others. */
export function pictureUrl(id, seq, token) {
  return address(`v1/sessions/${id}/pictures/${seq}${token ? `?${new URLSearchParams({ access_token: token })}` : ""}`);
}
