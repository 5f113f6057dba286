import type { Api } from "grammy";
import type { ResponseParameters } from "grammy/types";
import type { TelegramConfig } from "../../config/channels-schema.ts";
import { reasonOf } from "../../errors.ts";
import { DeliveryError } from "../channel.ts";

/** grammY declares the signal of a polyfill, and takes the real one. */
type GrammySignal = Parameters<Api["getMe"]>[0];

export class TelegramError extends DeliveryError {
  /** Absent where Telegram gave no answer. */
  readonly status: number | undefined;
  /** The id that a group got when it became a supergroup. */
  readonly movedTo: number | undefined;

  constructor(message: string, status?: number, { retry_after, migrate_to_chat_id }: ResponseParameters = {}) {
    // A refused token is not permanent: the operator can mend it.
    super(message, { permanent: status === 400 || status === 403, retryAfterMs: retry_after && retry_after * 1000 });
    this.status = status;
    this.movedTo = migrate_to_chat_id;
  }
}

/** Every call to Telegram passes here, because its addresses hold the token and so may its errors. */
export class BotApi {
  readonly #token: string;
  readonly #root: string;
  #api: Api | undefined;

  constructor({ botToken, apiRoot }: TelegramConfig) {
    this.#token = botToken;
    this.#root = apiRoot.replace(/\/+$/, "");
  }

  /** Rejects with a `TelegramError`. */
  async call<T>(signal: AbortSignal, request: (api: Api, signal: GrammySignal) => Promise<T>): Promise<T> {
    // This build of grammY uses Node's own fetch, and needs no polyfills.
    const { Api, GrammyError, HttpError } = await import("grammy/web");
    this.#api ??= new Api(this.#token, { apiRoot: this.#root });
    try {
      return await request(this.#api, signal as GrammySignal);
    } catch (error) {
      if (error instanceof GrammyError) {
        const { error_code: status, description, parameters } = error;
        throw new TelegramError(this.#redact(`Telegram answered ${status}: ${description}`), status, parameters);
      }
      const failure = error instanceof HttpError ? error.error : error;
      // A parser's error quotes a piece of the page, and a piece of the token would not be found.
      const reason = failure instanceof SyntaxError ? "the answer is not JSON" : ((failure as Error).cause ?? failure);
      throw new TelegramError(this.#redact(`Telegram cannot be reached: ${reasonOf(reason)}`));
    }
  }

  download(fileId: string, signal: AbortSignal): Promise<Buffer> {
    return this.call(signal, async (api, apiSignal) => {
      const { file_path: path } = await api.getFile(fileId, apiSignal);
      const response = await fetch(`${this.#root}/file/bot${this.#token}/${path}`, { signal });
      const bytes = Buffer.from(await response.arrayBuffer());
      if (!response.ok) throw new Error(`the file's address answered ${response.status}`);
      return bytes;
    });
  }

  #redact(text: string): string {
    return text.replaceAll(this.#token.slice(this.#token.indexOf(":") + 1), "<token>");
  }
}
