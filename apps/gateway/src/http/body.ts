import type { IncomingMessage } from "node:http";
import { invalidRequest, reasonOf } from "../errors.ts";

/** Reads a JSON body, and stops at the limit whether or not the request declared its length. */
export async function readJson(request: IncomingMessage, limitBytes: number): Promise<unknown> {
  const checkSize = (bytes: number): void => {
    if (bytes > limitBytes)
      throw invalidRequest(`the body is over the limit of ${limitBytes} bytes`, "MESSAGE_TOO_LARGE");
  };
  checkSize(Number(request.headers["content-length"]));
  const chunks: Buffer[] = [];
  let bytes = 0;
  // The connection has to outlive a refusal, to carry it.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    checkSize(bytes);
    chunks.push(chunk);
  }
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks)));
  } catch (error) {
    throw invalidRequest(`the body is not JSON: ${reasonOf(error)}`);
  }
}
