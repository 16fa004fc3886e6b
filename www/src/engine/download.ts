// Fetching the site's own files.

/** The file did not arrive, which is no fault of the browser. */
export class DownloadError extends Error {}

export async function download(path: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    // Not streamed into the compiler, which needs the host to know wasm's MIME type.
    return await response.arrayBuffer();
  } catch (error) {
    throw new DownloadError(`${path}: ${(error as Error).message}`);
  }
}
