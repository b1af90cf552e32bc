import { bearsDecisions } from "../catalog/document";
import { decodeLink } from "../decisions/references";
import { folderOf, MARKDOWN_EXTENSION, resolvePath } from "../layout/paths";
import { clip } from "../markdown/plain-text";
import { type LintRule, proseLines } from "./rule";

const LINK = /\]\((?:<([^<>]{1,500})>|([^()\s]{1,500}))(?: "[^"]{0,200}")?\)|^\[[^[\]^]{1,200}\]: +(\S{1,500})$/g;
const NOT_A_RELATIVE_PATH = /^(?:[a-z][a-z\d+.-]*:|[/#~]|$)|[{}<>$*]/i;

export const deadLink: LintRule = {
  name: "dead-link",
  severity: "error",
  check({ documents }, exists) {
    const isDead = (link: string, from: string): boolean => {
      const path = NOT_A_RELATIVE_PATH.test(link) ? undefined : resolvePath(folderOf(from), link);
      // A link to code or a picture counts only when its folder is there: a checkout of the docs alone has neither.
      return (
        path !== undefined &&
        !exists(path) &&
        !exists(`${path}.md`) &&
        (MARKDOWN_EXTENSION.test(path) || (/\.(?!html?$)\w+$/.test(path) && exists(folderOf(path))))
      );
    };
    return documents
      .filter((document) => bearsDecisions(document) && document.kind !== "memory")
      .flatMap((document) =>
        proseLines(document).flatMap(({ line, text }) =>
          [...text.replace(/`[^`]*`/g, "").matchAll(LINK)]
            .map(([, ...forms]) => decodeLink(forms.find(Boolean)?.split(/[#?]|:\d/)[0] ?? ""))
            .filter((link) => isDead(link, document.path))
            .map((link) => ({ document, line, message: `It links to ${clip(link, 200)}, which does not exist.` })),
        ),
      );
  },
};
