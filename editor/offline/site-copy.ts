// A whole copy of one build of the site, in the browser's cache storage.
import type { Site } from './site.ts';

/** On a connection that neither answers nor fails, the copy is used after this many milliseconds. */
const PATIENCE_MS = 4000;

export class SiteCopy {
  /** Other sites may share the origin, as they do on GitHub Pages. */
  private readonly family: string;
  private readonly cacheName: string;

  constructor(
    private readonly site: Site,
    /** The address of the site's folder. */
    private readonly root: string,
  ) {
    this.family = `rigwright ${root} `;
    this.cacheName = this.family + site.version;
  }

  /** Fails, and keeps nothing, unless every file arrives and belongs to this build. */
  async download(): Promise<void> {
    const files = Object.entries(this.site.files).map(([path, hash]) => this.fetchFile(path, hash));
    const fetched = await Promise.all([this.fetchPage(), ...files]);
    const cache = await caches.open(this.cacheName);
    await Promise.all(fetched.map(([url, response]) => cache.put(url, response)));
  }

  async dropOtherBuilds(): Promise<void> {
    const others = (await caches.keys()).filter((name) => name.startsWith(this.family) && name !== this.cacheName);
    await Promise.all(others.map((name) => caches.delete(name)));
  }

  /** Undefined for whatever is not a file of this build, which is left to the browser. */
  answer(request: Request): Promise<Response> | undefined {
    if (request.method !== 'GET' || !request.url.startsWith(this.root)) return undefined;
    const [path] = request.url.slice(this.root.length).split(/[?#]/);
    if (path === '' || path === 'index.html') return this.freshIfPossible(request, '');
    if (!Object.hasOwn(this.site.files, path)) return undefined;
    return isNamedByContent(path)
      ? this.kept(path).then((kept) => kept ?? fetch(request))
      : this.freshIfPossible(request, path);
  }

  /** So a new build shows at the next visit, and so does any other program that is served at this address. */
  private async freshIfPossible(request: Request, path: string): Promise<Response> {
    const fresh = fetch(request);
    const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    const answer = await Promise.race([fresh.catch(() => undefined), timeout]);
    return answer && answer.status < 500 ? answer : ((await this.kept(path)) ?? fresh);
  }

  private kept(path: string): Promise<Response | undefined> {
    return caches.match(this.root + path, { cacheName: this.cacheName, ignoreVary: true }).catch(() => undefined);
  }

  /** Hosts may add to a page, so it is known by its script and not by a hash. */
  private async fetchPage(): Promise<[string, Response]> {
    const response = await fetch(this.root, { cache: 'no-cache' });
    const page = await response.text();
    if (!response.ok || !page.includes(this.site.entry)) throw new Error('The page is of another build.');
    return [this.root, new Response(page, { headers: response.headers })];
  }

  private async fetchFile(path: string, integrity: string): Promise<[string, Response]> {
    const url = this.root + path;
    const kept = isNamedByContent(path) ? await caches.match(url, { ignoreVary: true }) : undefined;
    return [url, kept ?? (await fetch(url, { integrity, cache: isNamedByContent(path) ? 'default' : 'no-cache' }))];
  }
}

const isNamedByContent = (path: string): boolean => path.startsWith('assets/');
