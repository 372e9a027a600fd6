// The elements and the document frame that all pages share.

import { createHash } from "node:crypto";
import { type ComponentChildren, h } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Outcome, Verdict } from "../../protocol/names.ts";
import { STYLESHEET } from "./stylesheet.ts";

export const tag = (name: Outcome | Verdict, text: string = name) => h("b", { class: `tag ${name}` }, text);

/** Always links to a fragment of this page, because Preact does not block `javascript:` URLs. */
export const linkTo = (id: string, text: ComponentChildren = h("code", null, id)) =>
  h("a", { href: `#${encodeURI(id)}` }, text);

/** A link to the element with this id, which a click also copies. */
export const permalink = (id: string) =>
  h("a", { class: "permalink", href: `#${encodeURI(id)}`, title: "Copy a link to this" }, "link");

/** The suite's texts put names in backticks. One that follows a letter or a digit is part of a quoted value. */
export const prose = (text: string) =>
  text.split(/(?<!\w)`([^`]+)`/).map((piece, place) => (place % 2 ? h("code", null, piece) : piece));

/** Notes, facts and cells all pass through this, so that no caller has to know which texts have backticks. */
const withCode = (content: ComponentChildren) => (typeof content === "string" ? prose(content) : content);

export const note = (...text: ComponentChildren[]) => h("p", { class: "muted" }, text.map(withCode));

export function factList(facts: readonly (readonly [string, ComponentChildren])[]) {
  return h(
    "dl",
    null,
    facts.map(([label, text]) => [h("dt", null, label), h("dd", null, withCode(text))]),
  );
}

/**
 * A table that is too wide scrolls separately, so it must be able to take the keyboard focus. On a phone, one with more
 * than two columns shows each cell on its own line, after the name of its column.
 */
export function table(label: string, head: readonly string[], rows: readonly ComponentChildren[][], kind?: string) {
  const labels = head.length > 2 ? head : [];
  return h(
    "div",
    { class: "scroll", role: "group", "aria-label": label, tabindex: 0 },
    h(
      "table",
      { class: kind },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          head.map((text) => h("th", { scope: "col" }, text)),
        ),
      ),
      h(
        "tbody",
        null,
        rows.map((cells) =>
          h(
            "tr",
            null,
            cells.map((cell, column) => h("td", { "data-label": labels[column] }, withCode(cell))),
          ),
        ),
      ),
    ),
  );
}

export const section = (id: string, title: string, ...content: ComponentChildren[]) =>
  h("section", { id }, h("h2", null, title), ...content);

export const folded = (summary: ComponentChildren, ...content: ComponentChildren[]) =>
  h("details", { class: "fold" }, h("summary", null, summary), ...content);

interface PageOptions {
  title: string;
  /** Rules to add to the stylesheet. The policy allows no `style` attribute. */
  style?: string;
  script?: string;
}

const hashSource = (source: string) => `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
const verbatim = (__html: string) => ({ dangerouslySetInnerHTML: { __html } });

/** Renders a document that can load no resources and can run only `script`. `style` and `script` must be the suite's own text. */
export function page({ title, style = "", script }: PageOptions, ...body: ComponentChildren[]): string {
  const css = STYLESHEET + style;
  const policy = [
    "default-src 'none'",
    `style-src ${hashSource(css)}`,
    ...(script ? [`script-src ${hashSource(script)}`] : []),
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const head = h(
    "head",
    null,
    h("meta", { charset: "utf-8" }),
    h("meta", { "http-equiv": "Content-Security-Policy", content: policy.join("; ") }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", null, title),
    // Otherwise the browser would request an icon from the server.
    h("link", { rel: "icon", href: "data:," }),
    h("style", verbatim(css)),
  );
  const html = h("html", { lang: "en" }, head, h("body", null, ...body, script && h("script", verbatim(script))));
  return `<!doctype html>\n${renderToString(html)}\n`;
}
