// Status list indexes and version components on both sides of each integer width.
import { WIDTHS, widthsBetween } from "../../../../engine/widths.ts";
import type { VerifyFamily } from "../encoder.ts";
import { STATUS, validStatus } from "../status.ts";
import { credential, defect, entry, validCredential, variation } from "../steps.ts";
import { higher, lower } from "../version.ts";

/** A double cannot hold every index, so this one is written as text. */
const indexRaisedBy = (amount: bigint) =>
  credential.rewriteJson("claims", (json) => json.replace(/(?<="idx":)\d+/, (index) => `${BigInt(index) + amount}`));

export const indexWidths: VerifyFamily = {
  name: "index-width",
  groups: [
    {
      twin: validStatus,
      changes: [
        ...widthsBetween(0, 2 ** 16).flatMap(({ name, description, limit }) => {
          const size = Math.ceil(Number(limit) / 8) * 8 + 8;
          return Object.entries({ [`${name}-minus-1`]: -1, [name]: 0 }).flatMap(([prefix, offset]) => {
            const index = Number(limit) + offset;
            const which = `Only the entry at ${description}${offset ? " - 1" : ""}`;
            return [
              variation(`${prefix}-valid`, "TSL-PACKING", `${which} is valid`, entry({ size, index, others: 1 })),
              defect(
                `${prefix}-revoked`,
                [STATUS, "TSL-PACKING"],
                `${which} is revoked`,
                entry({ size, index, own: 1 }),
              ),
            ];
          });
        }),
        ...widthsBetween(100).map(({ name, description, limit }) =>
          defect(
            `${name}-wraps`,
            ["TSL-INDEX-RANGE", STATUS],
            `The index is ${description} more than that of a valid entry, in a list of 64`,
            indexRaisedBy(limit),
          ),
        ),
      ],
    },
  ],
};

export const versionWidths: VerifyFamily = {
  name: "version-width",
  groups: [
    {
      twin: validCredential,
      changes: [
        ...widthsBetween(100).flatMap(({ name, limit }) => [
          // Cut to the width, the first is lower than 2.10, and the second is equal to it.
          ...higher(`${name}-higher`, `2.${limit}`).filter(({ kind }) => kind === "variation"),
          ...higher(`${name}-wraps`, `2.${limit + 10n}`).filter(({ kind }) => kind === "defect"),
          // This is 2.10 if the components are packed into one integer.
          lower(`${name}-carries`, `1.${limit + 10n}`),
        ]),
        ...WIDTHS.map(({ name, limit }) => lower(`${name}-one-short`, `3.${limit - 1n}`, `3.${limit}`)),
      ],
    },
  ],
};
