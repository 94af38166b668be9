/** The entry of powerpoint.js. */

import PptxGenJS from "pptxgenjs";
import type { Lang } from "../../../i18n/table";
import { provide } from "../../extras";
import { xmlSafe } from "../svg/tag";
import type { SlideDeck } from "./deck";
import type { TextPlace } from "./layout";
import { slideLayout } from "./layout";

const MASTER = "Step";
const LANGUAGE_TAGS: Record<Lang, string> = { en: "en-US", zh: "zh-CN" };
const COLOURS = { title: "1A2233", subtitle: "566074", sentence: "1A2233" };

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** The words fill placeholders, so they show in the outline, and take on the look of a deck that the slides are copied to. */
function placeholderOf({ field, ...place }: TextPlace): PptxGenJS.PlaceholderProps {
  const type = field === "title" ? "title" : "body";
  return {
    ...place,
    name: field,
    type,
    color: COLOURS[field],
    bold: field === "title",
    align: "left",
    valign: "top",
    margin: 0,
  };
}

async function write({ lang, aspect, slides }: SlideDeck, signal: AbortSignal): Promise<Blob> {
  const { texts, picture } = slideLayout(slides, aspect);
  const file = Object.assign(new PptxGenJS(), {
    layout: "LAYOUT_WIDE",
    theme: { headFontFace: "Arial", bodyFontFace: "Arial" },
    title: xmlSafe(slides[0]?.title ?? ""),
    subject: "",
    author: "",
    company: "",
  });
  file.defineSlideMaster({
    title: MASTER,
    objects: texts.map((text) => ({ placeholder: { options: placeholderOf(text), text: "" } })),
  });
  for (const content of slides) {
    signal.throwIfAborted();
    const slide = file.addSlide({ masterName: MASTER });
    const description = xmlSafe(content.description);
    for (const { field } of texts)
      slide.addText(xmlSafe(content[field]), { placeholder: field, lang: LANGUAGE_TAGS[lang] });
    slide.addImage({ ...picture, data: await dataUrlOf(content.png), altText: description });
    slide.addNotes(description);
  }
  return (await file.write({ outputType: "blob" })) as Blob;
}

provide<"powerpoint">({ write });
