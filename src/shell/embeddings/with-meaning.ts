import { type Compare, comparing, textsComparedBy } from "../../core/search/meaning/vectors";
import { EndpointFault } from "./endpoint";
import { vectorsFor } from "./vectors";

/** Answers once to learn which texts matter, and again with their vectors or with the reason that there are none. */
export async function withMeaning<Response>(
  answer: (compare?: Compare, warnings?: readonly string[]) => Response,
  cancelled: AbortSignal | undefined,
): Promise<Response> {
  const vectors = await vectorsFor(textsComparedBy(answer), cancelled);
  return vectors instanceof EndpointFault
    ? answer(undefined, [`Ranked by words alone: the embeddings endpoint ${vectors.message}.`])
    : answer(comparing(vectors));
}
