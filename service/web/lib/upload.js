// `fetch` cannot say how much of a body has gone.

import { address } from "./address.js";
import { headersFor, Problem } from "./api.js";

const LONGEST_SILENCE = 45_000;

/** Posts a form, and is refused as `call` is. `onProgress` hears the share that has been sent, up to 1. */
export function upload(path, fields, { token, key, signal, onProgress }) {
  const [request, body] = [new XMLHttpRequest(), new FormData()];
  for (const [name, value] of Object.entries(fields)) if (value != null) body.append(name, value);
  let timer;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = setTimeout(() => request.abort(), LONGEST_SILENCE);
  };
  request.open("POST", address(`v1${path}`));
  request.responseType = "json";
  for (const header of Object.entries(headersFor({ token, key }))) request.setRequestHeader(...header);
  request.upload.onprogress = ({ loaded, total }) => {
    keepWaiting();
    onProgress(loaded / total);
  };
  signal.onabort = () => request.abort();
  return new Promise((resolve, reject) => {
    request.onloadend = () => {
      const { status, response } = request;
      clearTimeout(timer);
      if (status < 300 && response) resolve(response);
      else reject(new Problem(status, response ?? {}, Number(request.getResponseHeader("Retry-After"))));
    };
    keepWaiting();
    request.send(body);
  });
}
