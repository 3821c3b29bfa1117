// Installs the service worker, which from then on follows the site's changes by itself.
import { framed, linkTo } from "./place.js";
import site from "./site.js";
import { read } from "./storage.js";

export async function keepSiteOffline() {
  if (framed || !site.offline) return;
  // The copy is in the player's language, whatever a link made of this page.
  const script = linkTo("sw.js", { lang: read("language", "") || navigator.language });
  try {
    await navigator.serviceWorker.register(script);
  } catch {
    // No network, or a browser that will not keep sites. The next page tries again.
  }
}
