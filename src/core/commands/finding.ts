/** What `lint` and `doctor` report. Only an error makes them exit 3. */
export interface Finding {
  readonly rule: string;
  readonly severity: "error" | "note" | "info";
  readonly message: string;
  readonly fix?: string | undefined;
  readonly repo_name?: string | undefined;
  readonly source_file?: string | undefined;
  readonly line?: number | undefined;
}
