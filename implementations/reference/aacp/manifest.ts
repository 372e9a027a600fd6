import * as v from "valibot";
import { hasLoneSurrogate, isObject, isString } from "../json.ts";
import { TEXTS } from "../validation.ts";
import {
  checkManifestIsJson,
  checkManifestIsObject,
  DIGEST_STEPS,
  runDigest,
  toCanonicalJson,
} from "./digest-steps.ts";
import { checkBoundElements } from "./evaluation-checks.ts";
import { optionsSchema, readOptions } from "./options.ts";
import { validateProfile } from "./profile.ts";
import type { EvaluationProfile, Manifest } from "./submission.ts";
import { niOf } from "./values.ts";

export interface ManifestOptions {
  /** The elements that are replaced by their digests in the manifest. Default: none. */
  readonly sensitive?: readonly string[] | undefined;
  /** A secret, random text of 16 characters or more for each sensitive element whose value could be guessed. */
  readonly salts?: Readonly<Record<string, string>> | undefined;
}

const MIN_SALT_LENGTH = 16;

function isSalt(salt: unknown): boolean {
  return isString(salt) && salt.length >= MIN_SALT_LENGTH && !hasLoneSurrogate(salt);
}

const MANIFEST_OPTIONS = optionsSchema<ManifestOptions>({
  sensitive: v.optional(TEXTS),
  // Not `v.record`, which skips members such as "constructor".
  salts: v.optional(
    v.custom(
      (salts) => isObject(salts) && !(salts instanceof Map) && Object.values(salts).every(isSalt),
      `must be a plain object of strings, each of ${MIN_SALT_LENGTH} characters or more`,
    ),
  ),
});

/**
 * Makes the manifest of a configuration: a copy of every element, with a digest in place of each sensitive one.
 *
 * Throws an `AacpError` if the profile is invalid, an element that it binds is missing or a value is not plain JSON,
 * and a `TypeError` if the options are wrong.
 *
 * @example
 * const manifest = buildManifest(profile, { model, systemPrompt, tools }, { sensitive: ["systemPrompt"] });
 */
export function buildManifest(
  profile: EvaluationProfile,
  configuration: object,
  options: ManifestOptions = {},
): Manifest {
  const { sensitive = [], salts = {} } = readOptions(options, MANIFEST_OPTIONS);
  validateProfile(profile);
  checkManifestIsObject(configuration);
  checkManifestIsJson(configuration);
  checkBoundElements({ profile, manifest: configuration as Manifest });

  // A misspelt name would otherwise leave a secret visible or unsalted.
  const absent = sensitive.find((name) => !Object.hasOwn(configuration, name));
  if (absent !== undefined) throw new TypeError(`The option "sensitive" names "${absent}", which is not an element`);
  const saltOf = new Map(Object.entries(salts));
  const unused = [...saltOf.keys()].find((name) => !sensitive.includes(name));
  if (unused !== undefined) throw new TypeError(`The option "salts" names "${unused}", which is not in "sensitive"`);

  return Object.fromEntries(
    Object.entries(configuration).map(([name, value]) => [
      name,
      sensitive.includes(name) ? digestElement(value, saltOf.get(name)) : JSON.parse(toCanonicalJson(value)),
    ]),
  );
}

/** The salt keeps its quotes, so that no other salt and value produce the same bytes. */
function digestElement(value: unknown, salt: string | undefined): string {
  return niOf((salt === undefined ? "" : toCanonicalJson(salt)) + toCanonicalJson(value));
}

/**
 * Returns the Agent Configuration Digest of a manifest, or of its JSON text: the `ni` URI of the SHA-256 of its
 * RFC 8785 form.
 *
 * Throws an `AacpError` unless the manifest is an object of plain JSON, at most 512 levels deep. So it refuses a cycle,
 * a lone surrogate, a number that is not finite, `undefined`, a function, a `bigint`, an instance of a class such as
 * `Date`, a sparse array, and text with a duplicate key. `__proto__` is kept like any other name, and `-0` becomes `0`.
 *
 * @example
 * digestManifest({ b: 1, a: 2 }) === digestManifest('{"a": 2.0, "b": 1}');
 */
export function digestManifest(manifest: object | string): string {
  return runDigest(DIGEST_STEPS, manifest);
}
