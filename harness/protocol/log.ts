import { type Static, Type } from "@sinclair/typebox";
import { JsonObject } from "./shapes.ts";

const Time = (event: string) =>
  Type.Optional(Type.Number({ description: `When ${event}, in milliseconds. All lines must use the same clock.` }));

export const LogLine = Type.Object(
  {
    op: Type.String({ description: "An operation of the adapter protocol, or `describe`." }),
    request: Type.Optional(JsonObject({ description: "Only a `describe` line may leave it out." })),
    reply: Type.Optional(
      Type.Unknown({ description: "Absent if there was none. The call may still have had an effect." }),
    ),
    error: Type.Optional(Type.String({ description: "Why there was no reply." })),
    sent: Time("the call was sent"),
    answered: Time("it was answered"),
    seq: Type.Optional(
      Type.Integer({
        minimum: 0,
        description: "Counts the calls of one gate from 0, so that a reader can tell when lines are missing.",
      }),
    ),
  },
  { description: "A line of the log that `run --record` writes and `check-log` reads." },
);
export type LogLine = Static<typeof LogLine>;
