// The types that the workbench's JSDoc names.
export {};

declare global {
  type Row = Record<string, string>;
  type Completer = import("ace-builds").Ace.Completer;
  type Completion = import("ace-builds").Ace.Completion;
  type Blank = import("#page/workbench/rules/statements.js").Blank;
  type Statement = import("#page/workbench/rules/statements.js").Statement;
  type Vocabulary = ReturnType<typeof import("#page/workbench/rules/vocabulary.js").vocabularyOf>;
  /** As it is written in DRL, or else a field of a subject; with no field, the character itself. */
  type Value = { drl: string } | { subject: string; field: string; scale?: string };

  interface Parts {
    files: Record<string, string>;
    options: Fields;
    variants: string[];
  }
  interface RowEdit {
    changes?: RowChange[];
    die?: string;
  }
  /** What is open in the workbench. It survives a save and a reload. */
  interface Place {
    tab: string;
    action?: string;
    sheet?: string;
    grid?: string;
    row?: string;
    block?: string;
    file?: string;
    line?: number;
  }
  interface Bench {
    draft: Draft;
    place: Place;
    /** Ends when the tab is left or drawn again. */
    signal: AbortSignal;
    remember(changes: Partial<Place>): void;
    /** Remembers, and draws the tab again. */
    go(changes: Partial<Place>): void;
    why(rule: string): Promise<WhyNot>;
  }
  interface Field extends DeclaredField {
    owner: string;
    kind: "number" | "flag" | "text" | "names" | "scores";
    optional: boolean;
    names?: string;
  }
  /** What a condition can be about. */
  interface Subject {
    id: string;
    name: string;
    description: string;
    type: string;
    /** The constraint that tells it from other facts of its type. */
    scope: string;
    /** There is always just one. */
    fixed: boolean;
    /** The first phase that has it. */
    phase: string;
    fields: Field[];
    role?: string;
    chart?: string;
    /** The game declares it. */
    own?: boolean;
  }
  interface Test {
    field: string;
    /** Which of several scores. */
    key?: string;
    operator: string;
    value: Value;
  }
  interface Condition {
    subject: string;
    count: "each" | "some" | "none";
    tests: Test[];
  }
  interface Step {
    statement: Vocabulary["statements"][number];
    values: Record<string, Value>;
  }
  interface Rule {
    name: string;
    /** Empty for the one that fits. */
    phase: string;
    annotations: string[];
    /** The input type that tells its actions; empty for any. */
    occasion: string;
    conditions: Condition[];
    steps: Step[];
  }
}
