/** The attributes of `<raycade-game>`. */
export interface RaycadeAttributes {
  game?: string;
  src?: string;
  wasm?: string;
  seed?: string | number;
  level?: string | number;
  size?: string;
  difficulty?: "easy" | "normal" | "hard";
  daily?: boolean;
  demo?: boolean;
  started?: boolean;
  fill?: boolean;
  lazy?: boolean;
  "onraycade-start"?: (event: CustomEvent<Run>) => void;
  "onraycade-end"?: (event: CustomEvent<Run>) => void;
  "onraycade-change"?: (event: CustomEvent<GameLocation>) => void;
}

/** The framework's props of a plain element. It compiles whether or not the framework is installed. */
type HtmlProps<Elements> = Elements extends { section: infer Props } ? Props : unknown;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "raycade-game": RaycadeAttributes & HtmlProps<IntrinsicElements>;
    }
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "raycade-game": RaycadeAttributes & HtmlProps<IntrinsicElements>;
    }
  }
}
