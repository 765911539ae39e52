import assert from "node:assert/strict";
import { jpeg } from "./jpeg.mjs";
import { bearer } from "./server.mjs";

export const LARGEST_PHOTO = jpeg({ bytes: 256 * 1024 });

export const putPhoto = (server, { code, hostToken }, body, headers = {}) =>
  server.fetch(`/api/rooms/${code}/picture`, {
    method: "PUT",
    body,
    duplex: "half",
    headers: { ...bearer(hostToken).headers, ...headers },
  });

export const getPhoto = (server, code, token) => server.fetch(`/api/rooms/${code}/picture`, bearer(token));

export async function assertShowsPhoto(server, code, token, photo) {
  const response = await getPhoto(server, code, token);
  assert.deepEqual([response.status, response.headers.get("content-type")], [200, "image/jpeg"]);
  assert.ok(photo.equals(Buffer.from(await response.arrayBuffer())));
}
