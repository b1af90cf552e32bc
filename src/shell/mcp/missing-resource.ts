import {
  type JSONRPCMessage,
  type McpServer,
  ProtocolErrorCode,
  ResourceNotFoundError,
} from "@modelcontextprotocol/server";

/**
 * Before 2026-07-28 a missing resource is error -32002, and programs of that time look for it. The SDK turns that code
 * into -32602 for every client, so it is put back as the reply leaves.
 */
export function keepOldCodeForMissingResources({ server }: McpServer): void {
  const missedByOldClients = new Set<unknown>();
  server.use("resources/read", async (request, context, next) => {
    try {
      return await next(request, context);
    } catch (error) {
      if (error instanceof ResourceNotFoundError && !context.mcpReq.envelope) missedByOldClients.add(context.mcpReq.id);
      throw error;
    }
  });
  const withOldCode = (message: JSONRPCMessage): JSONRPCMessage =>
    "error" in message && missedByOldClients.delete(message.id)
      ? { ...message, error: { ...message.error, code: ProtocolErrorCode.ResourceNotFound } }
      : message;

  const connect = server.connect.bind(server);
  server.connect = (transport) => {
    const send = transport.send.bind(transport);
    transport.send = (message, options) => send(withOldCode(message), options);
    return connect(transport);
  };
}
