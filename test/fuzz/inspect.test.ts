// @module-tag slow
import fc from "fast-check";
import { expect, test } from "vitest";
import { inspectionView, printableJson } from "../../harness/cli/inspect.ts";
import { loadArtifactKinds, loadLedger } from "../../harness/drafts/index.ts";
import {
  type ArtifactKind,
  detectKind,
  type InspectOptions,
  inputOf,
  inspectAs,
} from "../../harness/engine/inspect.ts";
import { parseJson } from "../../harness/files/read-json.ts";
import { loadKey, signingKeys } from "../../harness/jose/verify.ts";
import { UsageError } from "../../harness/usage-error.ts";
import { CLAIMS, credentialWith, HEADER, issuerKeys, jwkOf, NOW, signToken } from "../reference/fixtures.ts";
import { LOGS, SUBMISSION } from "../reference/submission.ts";
import { BINDINGS, requestOf, signedMutant, signedMutations } from "./bundles.ts";
import { anyJson, attempt, fuzz, jsonText, mutated, mutations, REFUSED, spliced, splices, valueIn } from "./support.ts";

const KINDS = await loadArtifactKinds();
const ledger = loadLedger();
const TOKEN = credentialWith();
const JWK = jwkOf(issuerKeys);
const keys = [loadKey(JWK)];
const isUsage = (error: unknown) => error instanceof UsageError;

/** Whether it passes. Both views are made, and neither may contain a control character. */
async function passes(text: string, kind?: ArtifactKind, keys?: InspectOptions["keys"]): Promise<boolean> {
  const input = inputOf(text);
  const inspection = await attempt(
    () => inspectAs(kind ?? detectKind(input, KINDS), input, { now: NOW, keys }, ledger),
    isUsage,
  );
  if (inspection === REFUSED) return false;
  const views = inspectionView("title", inspection) + printableJson(inspection);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: the view's own colours
  expect(/[^\P{Cc}\n]/u.test(views.replace(/\u001b\[\d+m/g, ""))).toBe(false);
  return inspection.ok;
}

const named = (wanted: string) => KINDS.find(({ name }) => name === wanted);

test("an arbitrary value passes as nothing but a manifest", () =>
  fuzz(100, fc.tuple(anyJson, fc.boolean()), async ([given, isRaw]) => {
    const value = valueIn(given);
    const text = isRaw && typeof value === "string" ? value : jsonText(value);
    await passes(text);
    for (const kind of KINDS) if (await passes(text, kind)) expect(kind.name).toBe("manifest");
  }));

test("no edit within a credential passes under its key", async () => {
  expect(await passes(TOKEN, undefined, keys)).toBe(true);
  await fuzz(200, splices, async (splice) => {
    const text = spliced(TOKEN, splice);
    expect(await passes(text, undefined, keys)).toBe(text.trim() === TOKEN);
  });
});

test("a signed mutant of a credential passes only with every claim, each of its type", () =>
  fuzz(200, mutations(), async (mutation) => {
    const status = { status_list: { idx: 0, uri: "https://issuer.example.org/status/1" } };
    const { header, claims } = Object(mutated({ header: HEADER, claims: { ...CLAIMS, status } }, mutation));
    if (!(await passes(signToken(Buffer.from(jsonText(header)), Buffer.from(jsonText(claims))), undefined, keys)))
      return;
    const { aud, ...typed } = CLAIMS;
    for (const [name, value] of Object.entries(typed)) expect(typeof claims[name]).toBe(typeof value);
  }));

test("no mutant of a key set makes a forgery pass", () =>
  fuzz(100, mutations(), async (mutation) => {
    const text = jsonText(mutated({ keys: [JWK] }, mutation));
    const given = await attempt(() => signingKeys(parseJson({ name: "keys", text }, "keys")), isUsage);
    const forged = TOKEN.replace(/[^.]+$/, "A".repeat(86));
    if (given !== REFUSED) expect(await passes(forged, undefined, given)).toBe(false);
  }));

test.each([
  ["profile", LOGS, ["id", "version", "capabilities", "evalSets", "criteria"]],
  ["manifest", SUBMISSION.manifest, []],
])("a mutant of a %s passes only as a JSON object with its members", async (kind, valid, members) => {
  expect(await passes(JSON.stringify(valid))).toBe(true);
  await fuzz(150, fc.oneof(mutations(), splices), async (input) => {
    const text = "how" in input ? jsonText(mutated(valid, input)) : spliced(JSON.stringify(valid), input);
    if (!(await passes(text, named(kind)))) return;
    const value = JSON.parse(text);
    expect(Object.getPrototypeOf(value)).toBe(Object.prototype);
    expect(Object.keys(value)).toEqual(expect.arrayContaining(members));
  });
});

test.each(BINDINGS)("no mutant of a bundle in $name passes under an untrusted key", async (binding) => {
  const { bundle } = requestOf(binding);
  expect(await passes(JSON.stringify(bundle))).toBe(true);
  await fuzz(50, fc.oneof(mutations(), signedMutations), async (input) => {
    const text = jsonText("how" in input ? mutated(bundle, input) : signedMutant(binding, input));
    expect(await passes(text, named("bundle"), keys)).toBe(false);
  });
});
