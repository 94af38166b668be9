/** The browser paints an SVG only as an image, and a Content Security Policy has a say in those. */

const BLANK = new Blob(['<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'], {
  type: "image/svg+xml",
});

/** The page's policy allows neither `blob:` nor `data:` in `img-src`. */
class ImagesBlocked extends Error {}

async function loaded(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

async function loadedEitherWay(svg: Blob): Promise<HTMLImageElement> {
  const address = URL.createObjectURL(svg);
  try {
    return await loaded(address);
  } catch {
    return await loaded(`data:image/svg+xml,${encodeURIComponent(await svg.text())}`);
  } finally {
    URL.revokeObjectURL(address);
  }
}

export async function imageOf(svg: Blob): Promise<HTMLImageElement> {
  try {
    return await loadedEitherWay(svg);
  } catch (error) {
    // A blocked image fails just as a broken one does. One that cannot be broken tells them apart.
    await loadedEitherWay(BLANK).catch(() => Promise.reject(new ImagesBlocked()));
    throw error;
  }
}

/** The file, or the given sentence if the page's policy keeps it from being painted. */
export function unlessBlocked<File>(file: Promise<File>, sentence: string): Promise<File | string> {
  return file.catch((error: unknown) => (error instanceof ImagesBlocked ? sentence : Promise.reject(error)));
}
