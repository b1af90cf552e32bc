import {
  type CompleteRequest,
  type CompleteResult,
  type ListResourcesResult,
  ProtocolError,
  ProtocolErrorCode,
  type ReadResourceResult,
  ResourceNotFoundError,
} from "@modelcontextprotocol/server";
import { isProblem } from "../../core/base/problem";
import { clip } from "../../core/base/strings";
import { formatNameOf } from "../../core/document/layout/paths";
import { wholeText } from "../../core/document/text/content";
import type { Document } from "../../core/extract/document";
import { decodeLink } from "../../core/language/references";
import { Pager } from "../../core/present/pager";
import { catalogOf } from "../../core/register/catalog/catalog";
import { findByName } from "../../core/tools/repos";
import { echo } from "../../core/tools/tool";
import { type Session, settingsFor } from "../calls";
import { readAlone } from "../workspace/read-workspace";
import { Scheduler } from "../workspace/scheduler";

const PAGE_SIZE = 100;
const MOST_COMPLETIONS = 100;

const MIME_TYPES = { markdown: "text/markdown", rst: "text/x-rst", asciidoc: "text/asciidoc" };
const mimeTypeOf = ({ path }: Document): string => MIME_TYPES[formatNameOf(path) ?? "markdown"];

const uriOf = ({ repoName, path }: Document): string =>
  `lore://${[repoName, ...path.split("/")].map(encodeURIComponent).join("/")}`;

/** Clients list resources as they connect, so a bad config gives none here and its error in the tools. */
async function documentsOf(session: Session, repoName?: string): Promise<Document[]> {
  const settings = settingsFor(session);
  if (isProblem(settings)) return [];
  const repos =
    repoName === undefined ? settings.repos : [findByName(settings.repos, ({ name }) => name, repoName) ?? []].flat();
  return (await readAlone(settings, repos, new Scheduler(session))).repos.flatMap((tree) => catalogOf(tree).documents);
}

export async function listResources(cursorText: string | undefined, session: Session): Promise<ListResourcesResult> {
  const pager = Pager.open(["resources"], cursorText);
  if (isProblem(pager)) throw new ProtocolError(ProtocolErrorCode.InvalidParams, pager.message);
  const documents = await documentsOf(session);
  const page = documents.slice(pager.offset).slice(0, PAGE_SIZE);
  return {
    resources: page.map((document) => ({
      uri: uriOf(document),
      name: `${document.repoName}/${document.path}`,
      title: clip(document.title),
      mimeType: mimeTypeOf(document),
    })),
    nextCursor: pager.fieldsAt({ end: pager.offset + page.length, total: documents.length }).next_cursor,
  };
}

/** The URI only selects among the documents that were discovered. It is never used as a path. */
export async function readResource(uri: string, session: Session): Promise<ReadResourceResult> {
  const [, repoName = "", path = ""] = /^lore:\/\/([^/]+)\/(.+)$/.exec(uri) ?? [];
  const document = findByName(await documentsOf(session, decodeLink(repoName)), (each) => each.path, decodeLink(path));
  if (!document)
    throw new ResourceNotFoundError(
      echo(uri, 200),
      `No document is at ${echo(uri, 200)}. Use a URI from resources/list.`,
    );
  return { contents: [{ uri, mimeType: mimeTypeOf(document), text: wholeText(document.outline) }] };
}

async function choicesFor({ argument, context }: CompleteRequest["params"], session: Session): Promise<string[]> {
  if (argument.name === "path")
    return (await documentsOf(session, context?.arguments?.["repo"])).map(({ path }) => path);
  const settings = settingsFor(session);
  return argument.name === "repo" && !isProblem(settings) ? settings.repos.map(({ name }) => name) : [];
}

export async function completeUri(params: CompleteRequest["params"], session: Session): Promise<CompleteResult> {
  const typed = params.argument.value.toLowerCase();
  const choices = [...new Set(await choicesFor(params, session))];
  const starting = choices.filter((choice) => choice.toLowerCase().startsWith(typed));
  const values = starting.length > 0 ? starting : choices.filter((choice) => choice.toLowerCase().includes(typed));
  return {
    completion: {
      values: values.slice(0, MOST_COMPLETIONS),
      total: values.length,
      hasMore: values.length > MOST_COMPLETIONS,
    },
  };
}
