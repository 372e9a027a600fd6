import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../harness/files/package-files.ts";

const pagesIn = (folder: string) =>
  readdirSync(packagePath(folder)).flatMap((name) => (name.endsWith(".md") ? [`${folder}/${name}`] : []));

const anchorsOf = (text: string) =>
  [...text.matchAll(/^#+ (.*)$/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link between the pages has a target that exists", () => {
  const pages = [
    "README.md",
    "CONTRIBUTING.md",
    ...["docs", "spec", "reports/emilia", "reports/emilia-gate", "reports/haproxy"].flatMap(pagesIn),
  ];
  const broken = pages.flatMap((page) =>
    [...readFileSync(packagePath(page), "utf8").matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(
      ([link, path, anchor]) => {
        const target = path ? packagePath(dirname(page), path) : packagePath(page);
        const isValid = existsSync(target) && (!anchor || anchorsOf(readFileSync(target, "utf8")).includes(anchor));
        return isValid ? [] : [`${page}: ${link}`];
      },
    ),
  );
  expect(broken).toEqual([]);
});
