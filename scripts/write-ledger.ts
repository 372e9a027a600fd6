import { writeFileSync } from "node:fs";
import { ledgerJson } from "./ledger-source.ts";

writeFileSync("spec/ledger.json", ledgerJson());
