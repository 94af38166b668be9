import { mapWords } from "../../i18n/map";
import { dotCard } from "../../render/map/card";
import type { MapView } from "../../render/map/scene";
import type { Content } from "../mode";
import { DotTree } from "./dot-tree";
import { MapPane } from "./pane";

/** A tree of dots that can be panned and zoomed. Each dot opens into its board. */
export class ExplorableTree extends DotTree {
  protected override createCanvas(): MapPane {
    return new MapPane({
      changed: () => this.context.changed(),
      look: (camera) => {
        this.camera = camera;
      },
    });
  }

  protected override card({ chart, lang }: MapView, dot: number): Content {
    return dotCard(this.context.puzzle, chart.space, dot, mapWords[lang].chosen, lang);
  }
}
