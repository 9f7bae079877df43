const encoder = /* @__PURE__ */ new TextEncoder()

/** Unlike `Response.json`, it gives its length, so that a limit can charge for it without reading it. */
export function jsonReply(value: object, status = 200, headers: Record<string, string> = {}): Response {
  const body = encoder.encode(JSON.stringify(value))
  return new Response(body, {
    status,
    // With a plain object, @hono/node-server forgets headers that are set later, once the body is read.
    headers: new Headers({
      ...headers,
      'content-type': 'application/json',
      'content-length': `${body.length}`,
    }),
  })
}
