import { writeFileSync } from "node:fs";
import { allSchemaFiles } from "./schema-source.ts";

for (const [name, text] of await allSchemaFiles()) writeFileSync(`schemas/${name}`, text);
