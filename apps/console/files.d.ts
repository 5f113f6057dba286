/** The built console, by path. As a module it travels into any bundle that holds the gateway. */
export declare const files: ReadonlyMap<string, { type: string; text: string }>;
