import { catalogOf } from "../../decisions/catalog/catalog";
import { assuranceOf, MATCHES_CHECKED } from "../../search/confidence";
import { hitsInText } from "../../search/hits";
import type { Match } from "../../search/order";
import { search } from "../../search/search";
import { fold } from "../../text/stem";
import type { Workspace } from "../../tree";
import { contentsOf, type Topic, topicOf } from "./topics";
import { canBeListed } from "./whole-titles";

/** The topics that `resolve_concern` would find for a filter, best first, then those that hold its words, then its text. */
export function filteredTopics(workspace: Workspace, topics: readonly Topic[], filter: string): Topic[] {
  const ranking = search(workspace, { concern: filter });
  const { query, matches } = ranking;
  const features = new Map(
    workspace.repos
      .flatMap((tree) => contentsOf(catalogOf(tree)).features)
      .map((topic) => [`${topic.repoName}/${topic.text}`, topic]),
  );
  // A match with no title of its own is listed as the record or the feature that holds it.
  const topicFor = ({ decision, document: { repoName, featureId } }: Match): Topic | undefined => {
    const titled = [decision, decision?.parent].find((each) => each && canBeListed(each));
    return titled ? topicOf(titled) : features.get(`${repoName}/${featureId}`);
  };
  const found = matches
    .filter(({ candidate }, index) => index < MATCHES_CHECKED || assuranceOf(ranking, candidate) > 0)
    .flatMap((match) => topicFor(match) ?? []);
  const text = fold(filter.trim());
  const hasEveryTerm = (topic: string): boolean =>
    query.terms.length > 0 &&
    new Set(hitsInText(query, topic).flatMap(({ form }) => form.terms)).size === query.terms.length;
  return [
    ...found,
    ...topics.filter((topic) => hasEveryTerm(topic.text)),
    ...topics.filter((topic) => fold(topic.text).includes(text)),
  ];
}
