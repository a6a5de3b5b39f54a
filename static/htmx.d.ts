declare const htmx: {
  ajax(verb: string, url: string, options: Record<string, unknown>): Promise<void>;
  swap(options: Record<string, unknown>): Promise<void>;
};
