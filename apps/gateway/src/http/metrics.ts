import type { App, HttpHost } from "./app.ts";
import { authorize } from "./responses.ts";

export function metricsRoutes(app: App, { runtime, tokens }: HttpHost): void {
  app.get("/metrics", async (context) => {
    authorize(context, tokens(), "operator.read").requireWholeStore();
    const { exposition } = await import("../metrics/exposition.ts");
    const { contentType, text } = await exposition(runtime);
    return context.body(text, 200, { "content-type": contentType });
  });
}
