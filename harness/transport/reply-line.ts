import type { Answer } from "./channel.ts";
import { errorText } from "./excerpt.ts";

/** Parses a reply line, or returns undefined if the line is not one. The reply itself is not validated here. */
export function parseReplyLine(line: string): { id: unknown; answer: Answer } | undefined {
  try {
    const { id, reply, error } = JSON.parse(line);
    if (id === undefined) return undefined;
    // Serializers in typed languages often write an absent error as null or "".
    if (reply !== undefined && !error) return { id, answer: { reply } };
    if (error === undefined || error === null) return undefined;
    return { id, answer: { fault: "thrown", message: errorText(error) || "an error with no text" } };
  } catch {
    return undefined;
  }
}
