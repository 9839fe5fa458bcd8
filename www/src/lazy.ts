/** Something that is loaded when it is first wanted, and again if that has failed. */
export class Lazy<T> {
  /** Once it has loaded. */
  value: T | undefined;
  #load: () => Promise<T>;
  #loading: Promise<T> | undefined;

  constructor(load: () => Promise<T>) {
    this.#load = load;
  }

  get(): Promise<T> {
    this.#loading ??= this.#load().then(
      (value) => {
        this.value = value;
        return value;
      },
      (error) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }

  /** For when nobody is waiting. A failure is met again, and told, when somebody is. */
  preload(): void {
    this.get().catch(() => undefined);
  }
}
