/** Ways to configure a library. All but the first are careless on purpose: some known faults appear only with them. */
const SETUPS = {
  default: { algorithmList: true, rsaFormat: "spki" },
  // Leaves the algorithm to the library, and calls it even when no key was found.
  "no-algorithm-list": { algorithmList: false, rsaFormat: "spki" },
  "no-algorithm-list-pkcs1": { algorithmList: false, rsaFormat: "pkcs1" },
} as const;

const name = process.env.LIBRARY_SETUP ?? "default";
if (!Object.hasOwn(SETUPS, name)) throw new Error(`LIBRARY_SETUP must be one of ${Object.keys(SETUPS).join(", ")}`);

export const setup = { name, ...SETUPS[name as keyof typeof SETUPS] };
