// Creating, joining, playing again and reissuing answer with a token, which is lost if the answer is.
// So the request is stored with an Idempotency-Key before it is sent, and repeated as it was, after a reload too.

import { call } from "./api.js";
import { load, save } from "./storage.js";

/** 32 characters. `crypto.randomUUID` is missing on plain HTTP. */
export function freshKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class KeyedRequest {
  constructor(name) {
    this.name = `request/${name}`;
  }

  /** `{path, body, token}`, from when it is stored until the API answers it. */
  get unanswered() {
    return load(this.name);
  }

  store(request) {
    save(this.name, { ...request, key: freshKey() });
  }

  /** `how` is called as `call` is, and may add what must not be stored. */
  async send(how = call) {
    const { path, ...request } = this.unanswered;
    try {
      const answer = await how(path, { method: "POST", ...request });
      save(this.name, null);
      return answer;
    } catch (problem) {
      if (!problem.mayPass) save(this.name, null);
      throw problem;
    }
  }
}
