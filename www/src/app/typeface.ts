import inter from "@fontsource-variable/inter/files/inter-latin-wght-normal.woff2";

/** Gives the app its typeface, which `ui/theme.css` names. Made from bytes, it needs no request and no `font-src`. */
export async function loadTypeface(): Promise<void> {
  const face = new FontFace("Fewest Inter", inter, { weight: "100 900" });
  document.fonts.add(await face.load());
}
