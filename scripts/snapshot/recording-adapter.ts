// Wraps the module in SUBJECT, changes its description by DECLARES, and appends each request's digest to REQUEST_LOG.
import { hash } from "node:crypto";
import { appendFileSync } from "node:fs";

const { SUBJECT = "", DECLARES = "{}", REQUEST_LOG = "" } = process.env;
const subject = await import(SUBJECT);
const { profiles, ...declared } = JSON.parse(DECLARES);
const target = profiles ? subject.hostedIssuer(profiles) : subject;

const group = (name: string) =>
  new Proxy(
    {},
    {
      get: (_, method: string) => (request: object) => {
        appendFileSync(REQUEST_LOG, `${name}.${method} ${hash("sha256", JSON.stringify(request))}\n`);
        return target[name][method](request);
      },
    },
  );

export const describe = { ...target.describe, ...declared };
export const aacp = group("aacp");
export const aqs = group("aqs");
export const lifecycle = group("lifecycle");
