/** The shape of a lesson, as the build reads it from www/lessons/. */

export type Part =
  /** Our own Markdown, never a user's text. */
  | { readonly kind: "text" | "question"; readonly html: string }
  | { readonly kind: "code"; readonly text: string }
  | {
      readonly kind: "figure";
      readonly link: {
        readonly puzzle?: string | undefined;
        readonly keys: Readonly<Record<string, string>>;
      };
    };

export interface Section {
  readonly title: string;
  /** Whatever follows a question is kept back until the reader asks for it. */
  readonly parts: readonly Part[];
}

export interface Text {
  readonly title: string;
  readonly summary: string;
  readonly sections: readonly Section[];
}

export interface Slide {
  readonly title: string;
  readonly question?: Part | undefined;
  readonly figure?: Part | undefined;
}

/** A slide for each figure. A question stands over the figure that sets it or, with none, alone. */
export function slidesOf({ sections }: Text): Slide[] {
  return sections.flatMap(({ title, parts }) => {
    const shown = parts.filter(({ kind }) => kind === "figure" || kind === "question");
    return shown.flatMap((part, index): Slide[] => {
      const next = shown[index + 1];
      if (part.kind === "figure")
        return [{ title, figure: part, question: next?.kind === "question" ? next : undefined }];
      return shown[index - 1]?.kind === "figure" ? [] : [{ title, question: part }];
    });
  });
}
