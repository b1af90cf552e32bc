import type { Finding } from "../../core/commands/finding";
import { EndpointFault, leavesTheMachine, namedEndpoint } from "./endpoint";
import { asFault, PROBE, VectorCache, vectorsFor } from "./vectors";

const rule = "embeddings";

/** Only the origin is shown: a path or a query may hold a secret. */
function destinationFindings(): Finding[] {
  const { origin, protocol } = namedEndpoint().url;
  const sent = `Concerns, plans and passages of the docs are sent to ${origin} for embeddings.`;
  if (!leavesTheMachine())
    return [
      { rule, severity: "info", message: `${sent} No text leaves this machine, unless that server passes it on.` },
    ];
  const [how, fix] = protocol === "http:" ? [", unencrypted", "Use https, or"] : ["", "If it should not,"];
  return [
    {
      rule,
      severity: "note",
      message: `${sent} Text leaves this machine${how}.`,
      fix: `${fix} name a server on 127.0.0.1.`,
    },
  ];
}

function failure({ message }: EndpointFault): Finding {
  const fix = "Start the server or correct the variables. Until then, answers are ranked by words alone.";
  return { rule, severity: "error", message: `The embeddings endpoint ${message}.`, fix };
}

/** Tries the endpoint with one word of our own. */
export async function endpointFindings(): Promise<Finding[]> {
  try {
    const [destination, vectors] = [destinationFindings(), await vectorsFor([PROBE], undefined, new VectorCache())];
    if (vectors instanceof EndpointFault) return [...destination, failure(vectors)];
    const message = `The embeddings endpoint answers, with vectors of ${vectors.get(PROBE)?.length} numbers.`;
    return [...destination, { rule, severity: "info", message }];
  } catch (error) {
    return [failure(asFault(error))];
  }
}
