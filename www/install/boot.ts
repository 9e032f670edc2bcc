/** Registers the service worker, and offers a new version once nobody is marking. */
import { html } from "lit";
import { markingUnderWay } from "../site/activity.ts";
import { hideNotice, showNotice } from "../site/notices.ts";
import { installPrompt } from "./prompt.ts";
import { strings } from "./strings.ts";

function offerUpdate(registration: ServiceWorkerRegistration, hasOtherTabs = false): void {
  const { waiting, active } = registration;
  if (!waiting || !active || markingUnderWay.value) return void hideNotice("update");
  const update = (): void => {
    const { port1, port2 } = new MessageChannel();
    const refusal = new AbortController();
    port1.onmessage = () => {
      refusal.abort();
      offerUpdate(registration, true);
    };
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload(), { signal: refusal.signal });
    waiting.postMessage("update", [port2]);
  };
  showNotice("update", {
    tone: "info",
    content: () => html`<div class="row">
      ${hasOtherTabs ? strings().closeOtherTabs : strings().updateReady}
      <button class="small" @click=${update}>${strings().update}</button>
    </div>`,
  });
}

async function register(): Promise<void> {
  const registration = await navigator.serviceWorker.register("service-worker.js");
  const offer = (): void => offerUpdate(registration);
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  markingUnderWay.subscribe(offer);
  watch();
  offer();
}

// Plain HTTP and some private windows have no service workers, and the site then needs its network.
if (import.meta.env.PROD) register().catch(() => {});

addEventListener("beforeinstallprompt", (event) => {
  installPrompt.value = event as typeof installPrompt.value;
});
