import http from 'node:http'
import type { AddressInfo } from 'node:net'

export interface LoopbackServer {
  /** `http://127.0.0.1:PORT`, with no trailing slash. */
  url: string
  server: http.Server
  close(): Promise<void>
}

/** Serves on a free loopback port. As a proxy it refuses every tunnel, which keeps clients on this machine. */
export async function listen(
  handle: (request: http.IncomingMessage, response: http.ServerResponse, body: Buffer) => unknown,
): Promise<LoopbackServer> {
  const server = http.createServer(async (request, response) => {
    try {
      await handle(request, response, Buffer.concat(await request.toArray()))
    } catch (error) {
      if (!response.headersSent) response.writeHead(500)
      response.end(String((error as Error).stack))
    }
  })
  server.keepAliveTimeout = 120_000
  server.on('connect', (_request, socket) => {
    socket.on('error', () => socket.destroy())
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n')
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    server,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
