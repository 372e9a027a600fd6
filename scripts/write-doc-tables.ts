import { writeFileSync } from "node:fs";
import { pagesWithTables } from "./doc-tables/index.ts";

for (const [page, text] of pagesWithTables()) writeFileSync(page, text);
