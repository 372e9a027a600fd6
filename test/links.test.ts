import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../harness/files/package-files.ts";

const pagesIn = (folder: string) =>
  readdirSync(packagePath(folder)).flatMap((name) => (name.endsWith(".md") ? [posix.join(folder, name)] : []));

const anchorsOf = (text: string) =>
  [...text.matchAll(/^#+ (.*)$/gm)].map(([, heading = ""]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function linksIn(page: string) {
  const links = readFileSync(packagePath(page), "utf8").matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g);
  return [...links].map(([text, path, anchor]) => ({
    label: `${page}: ${text}`,
    target: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));
}

const links = [".", "docs", "spec", "reports/emilia", "reports/emilia-gate", "reports/haproxy"]
  .flatMap(pagesIn)
  .flatMap((page) => linksIn(page).map((link) => ({ page, ...link })));

test("every link between the pages has a target that exists", () => {
  const broken = links.filter(({ target, anchor }) => {
    if (!existsSync(packagePath(target))) return true;
    return anchor && !anchorsOf(readFileSync(packagePath(target), "utf8")).includes(anchor);
  });
  expect(broken.map(({ label }) => label)).toEqual([]);
});

test("every link of a page in the package has its target in the package", () => {
  const { files } = JSON.parse(readFileSync(packagePath("package.json"), "utf8"));
  // npm always adds the first three.
  const shipped: string[] = ["LICENSE", "README.md", "package.json", ...files];
  const isShipped = (path: string) => shipped.some((entry) => `${path}/`.startsWith(`${entry}/`));
  const outside = links.filter(({ page, target }) => isShipped(page) && !isShipped(target));
  expect(outside.map(({ label }) => label)).toEqual([]);
});
