// What the server and the web app's server build say to each other about one page.

/** Answers a GET of the API as the page's visitor. */
export type ReadApi = (url: string) => Promise<Response>;

export interface PageRequest {
  /** Absolute. */
  url: string;
  read: ReadApi;
}

export interface RenderedPage {
  status: number;
  /** The name of the page's script in the build's manifest. */
  chunk?: string;
  /** Empty for a page that only the browser renders. */
  html: string;
  /** JSON that the browser starts from. */
  state: string;
}

export interface Renderer {
  renderPage(request: PageRequest): Promise<RenderedPage>;
  /** Goes inline, to run before the app's code has loaded. */
  earlyScript: string;
}

export const STATE_ELEMENT_ID = "served-state";
