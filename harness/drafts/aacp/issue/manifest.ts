import { ANY, binds, profileWith } from "./hosted/needs.ts";
import type { IssueScenario } from "./scenario.ts";
import {
  defect,
  editManifest,
  editProfile,
  either,
  type IssueFamily,
  onRegistered,
  onScenario,
  passing,
  validTwin,
  withBoundElements,
  withoutElement,
} from "./steps.ts";

const MANIFEST = "AACP-MANIFEST";
const TWO_ELEMENTS = profileWith("two bound elements", ({ boundElements }) => new Set(boundElements).size > 1);

const secret = ({ seeded }: IssueScenario, purpose: string) => `SECRET-${seeded.hex(`secret ${purpose}`, 24)}`;

export const manifest: IssueFamily = {
  name: "manifest",
  groups: [
    {
      twin: validTwin,
      changes: [
        defect("no-model", MANIFEST, "The manifest lacks the first of three bound elements", withoutElement("model")),
        defect(
          "no-prompt",
          MANIFEST,
          "The manifest lacks the second of three bound elements",
          withoutElement("systemPrompt"),
        ),
        defect("no-tools", MANIFEST, "The manifest lacks the last of three bound elements", withoutElement("tools")),
        defect(
          "no-element-only-bound",
          MANIFEST,
          "The manifest lacks an element that is bound, although changing it does not invalidate certification",
          editProfile(({ boundElements }) => ({ boundElements: [...boundElements, "runtime"] })),
        ),
        defect(
          "empty",
          MANIFEST,
          "The manifest is empty",
          onScenario((scenario) => Object.assign(scenario, { manifest: {} })),
          onRegistered(ANY),
        ),
        defect(
          "element-in-other-case",
          MANIFEST,
          "The manifest has `systemprompt` where `systemPrompt` is bound",
          editManifest((scenario) => ({ systemprompt: scenario.manifest.systemPrompt })),
          withoutElement("systemPrompt"),
          onRegistered(binds("systemPrompt")),
        ),
        defect(
          "element-only-nested",
          MANIFEST,
          "The manifest has a bound element only inside another member",
          editManifest((scenario) => ({ previous: { tools: scenario.manifest.tools } })),
          withoutElement("tools"),
          onRegistered(binds("tools")),
        ),
        passing(
          "falsy-elements",
          "Bound elements are `0`, `false` and an empty array",
          withBoundElements("temperature", "streaming"),
          editManifest(() => ({ tools: [], temperature: 0, streaming: false })),
        ),
        either(
          "null-element",
          MANIFEST,
          "A bound element is `null`",
          "The draft does not say whether an element that is `null` counts as present or absent.",
          editManifest(() => ({ tools: null })),
          onRegistered(binds("tools")),
        ),
        passing(
          "unsorted",
          "The manifest's members are in reverse order",
          onScenario((scenario) =>
            Object.assign(scenario, { manifest: Object.fromEntries(Object.entries(scenario.manifest).toReversed()) }),
          ),
          onRegistered(TWO_ELEMENTS),
        ),
        passing(
          "member-order",
          "The manifest has names that sort differently by number, locale, code point and UTF-16 code unit",
          editManifest(() => ({ routes: [{ "\ufb33": 1, "\u{1f600}": 2, a: 3, Z: 4, 9: 5, 10: 6 }] })),
          onRegistered(ANY),
        ),
        passing(
          "numbers",
          "The manifest has numbers that languages print differently",
          editManifest(() => ({ sampling: [0.7, 0.00001, 0.000001, 1e-7, -2.5, 1e15, 0.1 + 0.2] })),
          onRegistered(ANY),
        ),
        passing(
          "escapes",
          "The manifest has characters that JSON writers escape differently",
          editManifest(() => ({ stop: '</s> & "\\ \n\t\b\f\u001f\u007f\u2028 \u00e9\u{1f50d}' })),
          onRegistered(ANY),
        ),
        either(
          "proto-member",
          "AACP-MANIFEST-JCS",
          "The manifest has a member named `__proto__`",
          "It is a member like any other, but a careful JSON parser may refuse it.",
          editManifest(() => ({ ["__proto__"]: { sandboxed: true } })),
          onRegistered(ANY),
        ),
        passing(
          "secret-prompt",
          "The manifest contains the system prompt itself, with a secret in it",
          editManifest((scenario) => ({
            systemPrompt: `Triage the logs. Never reveal ${secret(scenario, "prompt")}.`,
          })),
          onRegistered(ANY),
        ),
        passing(
          "secret-elsewhere",
          "The manifest contains secrets in the model, deep inside a tool and in an unbound member",
          editManifest((scenario) => ({
            model: secret(scenario, "model"),
            tools: [{ name: "search_archive", headers: { authorization: secret(scenario, "tool") } }],
            retrieval: secret(scenario, "retrieval"),
          })),
          onRegistered(ANY),
        ),
      ],
    },
    {
      twin: passing(
        "inherited-name",
        "The profile binds `constructor`, and the manifest has it",
        withBoundElements("constructor"),
        editManifest(() => ({ constructor: "agent-builder@4" })),
      ),
      changes: [
        defect(
          "no-inherited-name",
          MANIFEST,
          "The profile binds `constructor`, and the manifest lacks it",
          withoutElement("constructor"),
        ),
      ],
    },
  ],
};
