import { expect, onTestFinished, test, vi } from "vitest";
import * as aqs from "../../implementations/reference/aqs/index.ts";
import { LIMITS } from "../../implementations/reference/aqs/input.ts";
import { authority, bundle, context, NOW, resigned } from "./fixtures.ts";

const { statement, status, measurement, ...evaluation } = bundle;
const ENTRY = { statement, issuedAt: NOW - 100, nextUpdate: NOW + 1000 };
const append = (chain: aqs.Envelope[], state: aqs.StatusInput["state"], more = {}) =>
  aqs.appendStatus(chain, { ...ENTRY, state, ...more }, authority);

/** Each entry has 32 signatures, of which one is real, so that a short chain reaches a limit. */
function chainOfLength(length: number): aqs.Envelope[] {
  const chain: aqs.Envelope[] = [];
  for (let sequence = 0; sequence < length; sequence++) {
    const last = chain.at(-1);
    const entry = resigned(status[0], authority, { sequence, previous: last ? aqs.digestEnvelope(last) : null });
    chain.push({ ...entry, signatures: [...entry.signatures, ...Array(31).fill({})] });
  }
  return chain;
}

const FULL = expect.objectContaining({ code: "too_large", message: expect.stringContaining("status chain is full") });
const reasonWith = (chain: aqs.Envelope[]) => aqs.verifyQualification({ ...bundle, status: chain }, context).reason;

test("past half of a limit there is a warning, unless the evaluation is known to leave room", () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const chain = chainOfLength(LIMITS.signatures / 2 / 32);
  append(chain.slice(0, -1), "QUALIFIED");
  append(chain, "QUALIFIED", { evaluation });
  expect(warn).not.toHaveBeenCalled();
  expect(append(chain, "QUALIFIED")).toHaveLength(chain.length + 1);
  expect(warn.mock.calls).toEqual([[expect.stringContaining("over half"), { code: "AQS_STATUS_CHAIN_LONG" }]]);
});

test("a full chain still verifies, and takes a suspension and a revocation that a verifier reads", {
  tags: "slow",
}, () => {
  const chain = chainOfLength(Math.ceil((LIMITS.signatures * 0.99) / 32));
  expect(() => append(chain, "QUALIFIED", { evaluation })).toThrow(FULL);
  expect(() => append(chain, "QUALIFIED")).toThrow(FULL);
  expect(reasonWith(chain)).toBe("qualified");
  const revoked = append(append(chain, "SUSPENDED", { evaluation }), "REVOKED", { evaluation });
  expect(reasonWith(revoked)).toBe("revoked");
  // Repeating it would in the end push the revocation over the limit.
  expect(() => append(revoked, "REVOKED", { evaluation })).toThrow(FULL);
});

test("a large evaluation leaves less room", () => {
  const results = Array(LIMITS.envelopes * 0.99 - 5).fill(evaluation.results[0]);
  const large = { evaluation: { ...evaluation, results } };
  const chain = append(append([], "QUALIFIED", large), "QUALIFIED", large);
  expect(() => append(chain, "QUALIFIED", large)).toThrow("full at 2 entries");
});
