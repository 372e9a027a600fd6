// One faulty or odd variant as a module adapter: VARIANT=aacp.verify/NAME agent-conformance run --module THIS-FILE
import { ODD_VARIANTS } from "../odd/index.ts";
import { FAULTS } from "./index.ts";
import { descriptionOf, idOf } from "./variant.ts";

const variant = [...FAULTS, ...ODD_VARIANTS].find((known) => idOf(known) === process.env.VARIANT);
if (!variant) throw new Error("Set VARIANT to the id of a variant. `npm run strength -- --list` names them.");

const handle = variant.start();
const group = (name: string) =>
  new Proxy({}, { get: (_, method: string) => (request: never) => handle(request, `${name}.${method}`) });

export const describe = descriptionOf(variant);
export const aacp = group("aacp");
export const aqs = group("aqs");
export const lifecycle = group("lifecycle");
