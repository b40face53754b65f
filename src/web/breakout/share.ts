import { lazy } from "../ui/lazy.tsx";

export const ShareSheet = lazy(() => import("../ui/share-sheet.tsx").then((loaded) => loaded.ShareSheet));
