import { startServer } from './static-server.mjs';

const routes = new Map([
  ['/', (_, response) => response.writeHead(302, { location: '/demo/' }).end()],
]);

const server = await startServer({ port: Number(process.env.PORT ?? 8080), routes }).catch(
  (error) => {
    if (error.code !== 'EADDRINUSE') throw error;
    return startServer({ routes });
  },
);
console.log(`The demo is at http://localhost:${server.port}/demo/ (Ctrl+C stops it)`);
