// Each time of the credential and of its status list, in each notation that JSON has for a number.
import type { VerifyFamily } from "../encoder.ts";
import { HOUR } from "../scenario.ts";
import { STATUS, validStatus } from "../status.ts";
import { credential, defect, editStatus, issued, list, validCredential, variation } from "../steps.ts";

const DATE = "JWT-NUMERIC-DATE";

const NOTATIONS: [name: string, description: string, write: (digits: string) => string][] = [
  ["fraction", "has a fraction", (digits) => `${digits}.5`],
  ["nanoseconds", "has nine decimals", (digits) => `${digits}.123456789`],
  ["point-zero", "is written with `.0`", (digits) => `${digits}.0`],
  ["exponent", "is written with an exponent", (digits) => Number(digits).toExponential()],
  ["unsigned-exponent", "is written with `E` and no sign", (digits) => `0.${digits}E${digits.length}`],
  ["negative-exponent", "is written with a negative exponent", (digits) => `${digits}000e-3`],
];

const written = (token: typeof credential, time: string, write: (digits: string) => string) =>
  token.rewriteJson("claims", (json) => json.replace(new RegExp(`(?<="${time}":)\\d+`), write));

const started = issued(({ now }) => ({ nbf: now - HOUR }));

export const notations: VerifyFamily = {
  name: "notation",
  groups: [
    {
      twin: { ...validCredential, steps: [started] },
      changes: NOTATIONS.flatMap(([name, description, write]) => [
        ...["iat", "nbf", "exp", "evaluated_at"].map((time) =>
          variation(
            `${time.replace("_", "-")}-${name}`,
            DATE,
            `\`${time}\` ${description}`,
            written(credential, time, write),
          ),
        ),
        defect(
          `exp-past-${name}`,
          "AACP-VERIFY-EXP",
          `\`exp\` is over an hour ago, and ${description}`,
          issued(({ now }) => ({ exp: now - HOUR - 1 })),
          written(credential, "exp", write),
        ),
        defect(
          `nbf-ahead-${name}`,
          "AACP-VERIFY-NBF",
          `\`nbf\` is two hours ahead, and ${description}`,
          issued(({ now }) => ({ nbf: now + 2 * HOUR })),
          written(credential, "nbf", write),
        ),
      ]),
    },
    {
      twin: {
        ...validStatus,
        name: "list-valid",
        steps: [...validStatus.steps, list.claim("nbf", ({ status }) => status.iat - 1)],
      },
      changes: NOTATIONS.flatMap(([name, description, write]) => [
        ...["iat", "nbf", "exp", "ttl"].map((time) =>
          variation(
            `list-${time}-${name}`,
            "TSL-TOKEN-FORM",
            `The list's \`${time}\` ${description}`,
            written(list, time, write),
          ),
        ),
        defect(
          `list-exp-past-${name}`,
          ["TSL-TOKEN-EXPIRY", STATUS],
          `The list's \`exp\` is over an hour ago, and ${description}`,
          editStatus(({ now }) => ({ iat: now - 2 * HOUR, exp: now - HOUR - 1 })),
          written(list, "exp", write),
        ),
      ]),
    },
  ],
};
