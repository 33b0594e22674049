import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/some/where';

/** Serves the built app under a sub-path. `site.intercept` may answer a request itself. */
export async function startSite(folder = process.env.SITE_FOLDER ?? 'dist') {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url.startsWith(`${SUB_PATH}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    if (!site.intercept(request, response)) files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}/`,
    intercept: () => false,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return site;
}
