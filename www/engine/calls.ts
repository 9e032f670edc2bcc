/** A worker's functions as the page calls them. */
export type Calls<Service> = {
  [Name in keyof Service]: Service[Name] extends (...parameters: infer Parameters) => infer Result
    ? (...parameters: Parameters) => Promise<Awaited<Result>>
    : Calls<Service[Name]>;
};
