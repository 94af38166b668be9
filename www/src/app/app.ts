import { html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { showMode } from "../core/choosing";
import { LinkError, readLink } from "../core/link";
import { puzzleOf } from "../core/shown";
import type { Store } from "../core/store";
import { Scope } from "../engine/scope";
import { type Lang, langOf, TAGS } from "../i18n/table";
import { Dialog } from "../ui/dialog";
import { alert } from "../ui/status";
import { AppPuzzle } from "./app-puzzle";
import { Gallery } from "./gallery/gallery";
import { openPreset, Pager } from "./gallery/pager";
import { openGuides } from "./guides/page";
import { header } from "./header";
import type { Receiver } from "./incoming";
import { lessonList } from "./lessons/lessons";
import { lessonWords } from "./lessons/words";
import { Library } from "./library/library";
import { Mirror } from "./mirror";
import type { Page } from "./page";
import { pageOf } from "./pages";
import { Presenter } from "./present/presenter";
import { DeckSlides, type Slides } from "./present/slides";
import type { Services } from "./services";
import { PublishedAddress } from "./share/published";
import { Share } from "./share/share";
import { linkTrouble } from "./share/words";
import { styles } from "./styles";
import { HandInViewer } from "./teach/assignments/answers/hand-in-viewer";
import { Teach } from "./teach/teach";
import { UndoToast } from "./toast";
import { beginWelcome, isUntouchedWelcome, isWelcoming } from "./welcome/state";
import { appWords } from "./words";

/** The page round one `<fewest-puzzle>`. It is made once the engine has started, or has failed to. */
export class App extends LitElement implements Receiver {
  static override styles = styles;

  readonly #puzzle = AppPuzzle.waiting();
  /** The store is missing only if there is no engine, which the board then reports. */
  readonly #store = this.#puzzle.session?.store;
  readonly #library = new Library(() => this.requestUpdate());
  readonly #mirror = this.#store && new Mirror(this.#store, this.#library);
  readonly #gallery = this.#store && new Gallery(this, this.#library, this.#store);
  readonly #pager = new Pager(this.#library.collection);
  readonly #lessons = new Dialog(this);
  readonly #teach = new Teach(this, this.#puzzle, this.#library.assignments);
  readonly #viewer = new HandInViewer(this);
  readonly #published = new PublishedAddress(this.#library);
  readonly #share = new Share(this, this.#puzzle, this.#published);
  readonly #presenter = new Presenter(() => this.requestUpdate());
  readonly #boards = new DeckSlides(this.#puzzle, (delta) => this.#pager.turnInClass(delta));
  readonly #services: Services = {
    owner: this,
    library: this.#library,
    published: this.#published,
    viewer: this.#viewer,
    boardOnShow: () => this.#puzzle.session?.puzzle.text ?? "",
    present: (slides) => this.#presenter.start(slides),
  };
  readonly #toast = new UndoToast(() => this.requestUpdate());

  @state() private language: Lang = this.#library.preferences.lang ?? langOf(navigator.language);
  @state() private theme: string = this.#library.preferences.theme ?? "auto";
  @state() private dropping = false;
  @state() private trouble: LinkError | undefined;
  /** What is open in place of the board. */
  @state() private page: Page | undefined;
  #pageScope: Scope | undefined;

  /** `ownLink` is what a page that was saved as one file shows at its bare address. */
  constructor(private readonly ownLink = "") {
    super();
    this.#puzzle.fillsPage = true;
    this.#puzzle.hasOneBoard = true;
    this.#puzzle.nextPuzzle = () => this.#store?.dispatch(this.#pager.turn(1));
    if (this.#store) this.#pager.follow(puzzleOf(this.#store.state).text);
    this.#store?.subscribe((state, before) => {
      if (puzzleOf(state).text !== puzzleOf(before).text) this.trouble = undefined;
      this.#pager.follow(puzzleOf(state).text);
      if (!isWelcoming(state)) this.#puzzle.welcome = undefined;
      this.requestUpdate();
    });
    this.#arrive();
    this.#greet();
    addEventListener("popstate", () => this.#arrive());
    addEventListener("keydown", (event) => {
      const element = this.#slides?.element;
      if (element && !event.composedPath().includes(element)) element.handleKey(event);
      this.#presenter.handleKey(event);
    });
  }

  get store(): Store | undefined {
    return this.page ? undefined : this.#store;
  }

  get #slides(): Slides | undefined {
    return this.page ? this.page.slides : this.#boards;
  }

  hover(held: boolean): void {
    this.dropping = held;
  }

  offer(text: string): boolean {
    return this.#teach.offer(text);
  }

  async offerFiles(files: readonly File[]): Promise<boolean> {
    const [first] = files;
    if (!first || !this.#store) return false;
    if (!this.page?.takeFiles) return this.#teach.offerFile(first) || this.#viewer.offer(first);
    this.page.takeFiles(files);
    return true;
  }

  replaced(): void {
    if (this.#store) this.#toast.show(this.#store);
  }

  protected override willUpdate(): void {
    // Setting a language, even the same one, makes the browser restyle the whole page.
    if (this.#puzzle.lang !== this.language) this.#puzzle.lang = this.language;
    this.#puzzle.theme = this.#presenter.active ? "projector" : this.theme;
    this.#puzzle.presenting = this.#presenter.active;
    if (document.documentElement.lang !== TAGS[this.language])
      document.documentElement.lang = TAGS[this.language];
    document.title = `Fewest · ${this.page?.title(this.language) ?? appWords[this.language].tagline}`;
  }

  protected override render(): TemplateResult {
    const { page, store, language: lang } = this;
    const slides = this.#slides;
    const setting = { lang, theme: this.#puzzle.theme ?? "auto", presenting: this.#presenter.active };
    const handout = page?.isHandout && !setting.presenting;
    return html`<div class="app ${this.dropping ? "dropping" : ""} ${this.#presenter.active ? "presenting" : ""} ${handout ? "handout" : ""} ${this.#puzzle.welcome ? "welcoming" : ""}" data-theme=${this.#puzzle.theme}>
      ${header(lang, {
        puzzles: store && (() => this.#gallery?.show()),
        turn: store && ((delta) => store.dispatch(this.#pager.turn(delta))),
        back: page && (() => this.#comeBack()),
        lessons: () => this.#lessons.show(),
        teach: store && (() => this.#teach.show()),
        share: store && (() => this.#share.show()),
        present: slides && (() => this.#presenter.start(slides)),
        guides: this.#store && openGuides,
        switchLanguage: () => this.#switchLanguage(),
        switchTheme: () => this.#switchTheme(),
      })}
      ${this.trouble ? alert(linkTrouble(this.trouble, lang)) : nothing}
      ${this.#library.notice(lang)}
      <main>
        ${page?.render(setting)}
        <div class="board-page" ?hidden=${page}>${this.#puzzle}</div>
        ${this.#puzzle.welcome ? this.#gallery?.renderFamilies(lang) : nothing}
      </main>
      ${this.#lessons.render({ title: lessonWords[lang].lessons, lang, kind: "tabbed", body: () => html`<div @click=${() => this.#lessons.close()}>${lessonList(lang)}</div>` })}
      ${this.#teach.render(lang)}${this.#viewer.render(lang)}
      ${this.#gallery?.render(lang)}
      ${this.#share.render(lang)}${this.#presenter.render(lang)}
      ${this.dropping ? html`<p class="toast">${appWords[lang].drop}</p>` : this.#toast.render(store, lang)}
    </div>`;
  }

  /** Opens what the address holds. */
  #arrive(): void {
    if (!this.#mirror) return;
    this.#mirror.leave();
    try {
      const link = readLink(location.hash || this.ownLink);
      const scope = new Scope(() => this.requestUpdate());
      const page = link && pageOf(link, this.#services, scope);
      if (page) this.#mirror.passOver();
      else this.#mirror.arrive(link);
      if (page || this.page) void this.#turnTo(page, scope);
      if (link?.keys.lang) this.language = langOf(link.keys.lang);
      if (link?.keys.theme) this.theme = link.keys.theme;
      this.trouble = undefined;
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      if (!this.page) this.#mirror.stay();
      this.trouble = error;
    }
  }

  /** Welcomes somebody who has come with no link, and has no work here. */
  #greet(): void {
    const store = this.#store;
    if (!store || location.hash.length > 1 || this.ownLink) return;
    if (this.#mirror?.isFirstVisit) this.#mirror.begin(beginWelcome);
    if (!isUntouchedWelcome(store.state)) return;
    this.#puzzle.welcome = {
      lessons: () => this.#lessons.show(),
      open: (entry) => store.dispatch(openPreset(entry, this.#library.collection), showMode("play")),
    };
  }

  #comeBack(): void {
    void this.#turnTo(undefined);
    this.#mirror?.comeBack();
  }

  async #turnTo(page: Page | undefined, scope?: Scope): Promise<void> {
    this.#pageScope?.close();
    this.#pageScope = scope;
    this.page = page;
    this.#puzzle.welcome = undefined;
    this.#puzzle.pause();
    this.#presenter.stop();
    this.#teach.close();
    this.#viewer.close();
    scrollTo(0, 0);
    await this.updateComplete;
    if (page === this.page) page?.opened?.();
  }

  #switchLanguage(): void {
    this.language = this.language === "en" ? "zh" : "en";
    this.#library.prefer({ lang: this.language });
  }

  #switchTheme(): void {
    const dark =
      this.theme === "auto" ? matchMedia("(prefers-color-scheme: dark)").matches : this.theme === "dark";
    const theme = dark ? "light" : "dark";
    this.theme = theme;
    this.#library.prefer({ theme });
  }
}
