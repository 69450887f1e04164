// The types that the page's JSDoc names. Those of the API are generated from the server's own OpenAPI document.
import type { components } from "../../target/tools/api.js";

type Api = components["schemas"];

declare global {
  type Answers = Api["Answers"];
  type Character = Api["Character"];
  type ChartReading = Api["ChartReading"];
  type Comparison = Api["Comparison"];
  type DeclaredField = Api["DeclaredField"];
  type DraftGrid = Api["DraftGrid"];
  type Glossary = Api["Glossary"];
  type Merge = Api["Merge"];
  type RowChange = Api["RowChange"];
  type Status = Api["Status"];
  type Entry = Api["Entry"];
  type Fault = Api["Faults"][number];
  type Fields = Api["Fields"];
  type Import = Api["Import"];
  type Invitations = Api["Invitations"];
  type Log = Api["Log"];
  type Needs = Api["Needs"];
  type Odds = Api["Odds"];
  type Outline = Api["Outline"];
  type WhyNot = Api["WhyNot"];
  type Rows = Api["Rows"];
  type Rules = Api["Rules"];
  type Ruling = Api["Ruling"];
  type System = Api["System"];
  type Systems = Api["Systems"];
  type Table = Api["Table"];
  type Tables = Api["Tables"];
  type Version = Api["Version"];
  type Action = System["actions"][number];

  type Rulebook = Awaited<ReturnType<typeof import("#page/rulebook.js").openRulebook>>;
  type Draft = import("#page/workbench/draft.js").Draft;
  type Store = import("#page/workbench/store.js").Store;
  type RowEditor = import("#page/workbench/rows/editor.js").RowEditor;
  type TextControl = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
  type Session = import("#page/table/session.js").Session;
  type Part = [state: unknown, draw: () => HTMLElement];
  type UPlot = import("uplot");
  type Content = Node | string | number | false | undefined | Content[];

  interface Control<T = unknown> {
    element: HTMLElement;
    read(): T;
  }
  interface Opened<T> {
    value: T;
    save(body: unknown): Promise<T>;
  }
  interface FormContext {
    sheet: Schema;
    player: boolean;
    names(schema: Schema): Promise<string[]>;
  }
  interface Effect {
    name: string;
    kind?: string;
    amount?: number;
    text?: string;
    place?: string;
    since?: number;
    until?: number;
    endsAtRest?: boolean;
    hidden?: boolean;
    by?: string;
    targets?: string[];
  }
  interface Schema {
    type?: string;
    description?: string;
    default?: unknown;
    enum?: string[];
    minimum?: number;
    maximum?: number;
    required?: string[];
    properties?: Record<string, Schema>;
    additionalProperties?: Schema | boolean;
    items?: Schema;
    anyOf?: Schema[];
    $ref?: string;
    $defs?: Record<string, Schema>;
    "x-list"?: string;
    "x-suggest"?: string;
    "x-usual"?: boolean;
    "x-quiet"?: boolean;
    "x-may-be-unset"?: boolean;
    "x-gm"?: boolean;
    "x-secret"?: boolean;
  }

  const ace: typeof import("ace-builds");
  function SwaggerUIBundle(settings: object): void;
}
