// Each entry's types must refuse something, or they might all be `any`.
import type { AdapterModule, Report } from "agent-conformance";
import { digestManifest } from "agent-conformance/aacp";
import { createGate } from "agent-conformance/aqs";
import type { Binding } from "agent-conformance/binding";
import { importLogs } from "agent-conformance/evaluations";
import { conformance } from "agent-conformance/vitest";

// @ts-expect-error There is no such verdict.
export const verdict: Report["verdict"] = "fine";
// @ts-expect-error A digest is text.
export const aacp: AdapterModule["aacp"] = { digest: () => ({ digest: 1 }) };
// @ts-expect-error The same, from the library.
export const digest: number = digestManifest("{}");
// @ts-expect-error An action has a tenant.
createGate().recall({ id: "first" });
// @ts-expect-error There is no such fact.
export const facts: Binding["facts"] = ["telepathy"];
// @ts-expect-error There is no such target.
conformance({ socket: "adapter" });
// @ts-expect-error A configuration pins its candidate.
importLogs([], { candidate: "agent" });
