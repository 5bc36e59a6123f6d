/** Web storage that holds JSON, and shrugs if the browser blocks it or it is full. */
class Shelf {
  constructor(private readonly storage: () => Storage) {}

  get<T>(name: string): T | undefined {
    return this.attempt((storage) => JSON.parse(storage.getItem(`upcard.${name}`) ?? "null"));
  }

  set(name: string, value: unknown): void {
    this.attempt((storage) => storage.setItem(`upcard.${name}`, JSON.stringify(value)));
  }

  remove(name: string): void {
    this.attempt((storage) => storage.removeItem(`upcard.${name}`));
  }

  startingWith<T>(prefix: string): T[] {
    const names = this.attempt((storage) => Object.keys(storage)) ?? [];
    return names
      .filter((name) => name.startsWith(`upcard.${prefix}`))
      .flatMap((name) => this.get<T>(name.slice("upcard.".length)) ?? []);
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(this.storage()) ?? undefined;
    } catch {
      return undefined;
    }
  }
}

export const thisWindow = new Shelf(() => sessionStorage);
export const thisBrowser = new Shelf(() => localStorage);
