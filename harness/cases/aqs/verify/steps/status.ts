import type { AqsStep } from "../../change.ts";
import { DAY, HOUR } from "../../scenario.ts";
import type { Artifact, State, StatusEntry } from "../../world.ts";
import { at, type Target, theMeasurement } from "../targets.ts";
import { edgeAt, edited, linked, planned } from "./edits.ts";

/** Puts a time of an artifact this many seconds after `now`, which is its limit. */
export const dated = <A extends Artifact>(target: Target<A>, member: keyof A & string, seconds: number): AqsStep => ({
  ...linked((world) => Object.assign(target(world), { [member]: world.context.now + seconds })),
  ...edgeAt(seconds),
});

/** The measurement is older than is allowed by this many seconds. */
export const measurementOverdue = (seconds: number): AqsStep => ({
  ...edited(theMeasurement, (_, { context }) => ({ measuredAt: context.now - context.maxMeasurementAge - seconds })),
  ...edgeAt(seconds),
});

/** The last status entry is older than is allowed by this many seconds. Its next update is not yet due. */
export const statusOverdue = (seconds: number): AqsStep => ({
  ...edited(
    ({ bundle }) => at(bundle.status, -1),
    (_, { context }) => ({ issuedAt: context.now - context.maxStatusAge - seconds }),
  ),
  ...edgeAt(seconds),
});

/** A chain of these states, a minute apart, in which every entry is still fresh. */
export const history = (...states: State[]): AqsStep =>
  planned((scenario) => {
    const { now } = scenario.context;
    scenario.status = states.map((state, index) => ({
      state,
      issuedAt: now - 2 * HOUR - (states.length - 1 - index) * 60,
      nextUpdate: now + 2 * DAY,
    }));
  });

export const lastSeen = (sequence: number): AqsStep =>
  planned((scenario) => Object.assign(scenario, { lastSeen: sequence }));

/** The entries that the presenter shows. */
export const shownStatus = (entries: (chain: StatusEntry[]) => StatusEntry[]): AqsStep =>
  edited(
    ({ bundle }) => bundle,
    ({ status }) => ({ status: entries(status) }),
  );

/** From this entry on, the bundle holds another branch than the relying party saw. */
export const forkedAt = (sequence: number): AqsStep => ({
  facts: ["last-seen-digest"],
  linked({ bundle }) {
    bundle.status = structuredClone(bundle.status);
    at(bundle.status, sequence).nextUpdate += DAY;
  },
});
