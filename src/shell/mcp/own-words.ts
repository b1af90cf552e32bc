import { ProtocolError, ProtocolErrorCode, type ServerContext } from "@modelcontextprotocol/server";
import { INTERNAL_ERROR } from "../../core/base/problem";
import { logBug } from "../process/log";

const FAILED_VALIDATION = /^Invalid (?:params for|tools\/call request)/;

/** The SDK would send its validator's text, and the message of any exception, to the caller. */
export async function inOwnWords<Result>(
  answer: Promise<Result>,
  method: string,
  example: object,
  { mcpReq }: ServerContext,
): Promise<Result> {
  try {
    return await answer;
  } catch (error) {
    mcpReq.signal.throwIfAborted();
    if (error instanceof ProtocolError)
      throw FAILED_VALIDATION.test(error.message)
        ? new ProtocolError(error.code, `${method} takes params such as ${JSON.stringify(example)}.`)
        : error;
    logBug(error);
    throw new ProtocolError(ProtocolErrorCode.InternalError, INTERNAL_ERROR.message);
  }
}
