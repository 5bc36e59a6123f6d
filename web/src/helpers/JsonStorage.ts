/**
 * A wrapper of web storage that holds JSON values under names prefixed with "upcard.".
 * It ignores errors, so that the page still works where storage is blocked or full.
 */
export class JsonStorage {
  /** `storage` is a function because a browser that blocks storage throws when it is named. */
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

  valuesStartingWith<T>(prefix: string): T[] {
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
