import type { CatalogueEntry } from "../../engine/tools.ts";
import type { PageProps } from "../../page/props.ts";

export interface CodeProps extends PageProps {
  catalogue: CatalogueEntry[];
}
