// The shapes of what the server sends. docs/protocol.md says what each part means.

/**
 * @typedef {{name: string, pan: number, pitch: number, sweep: number}} Earcon
 * @typedef {{n: number, kind: "say", text: string, spoken?: string, earcons: Earcon[], pause: number}} Say
 * @typedef {{n: number, kind: "wait", seconds: number}} Wait
 * @typedef {Say | Wait
 *   | {n: number, kind: "stop" | "wipe"}
 *   | {n: number, kind: "download", name: string, url: string}
 *   | {n: number, kind: "open", url: string}
 *   | {n: number, kind: "copy", text: string}} Cue
 */

/**
 * @typedef {object} Settings
 * @property {"reader" | "voice" | "text"} speech
 * @property {boolean} unasked
 * @property {string} language
 * @property {string} voice
 * @property {number} rate
 * @property {number} pitch
 * @property {number} speech_volume
 * @property {number} volume
 * @property {"stereo" | "mono" | "swapped"} channels
 * @property {string} theme
 * @property {string} colours
 * @property {number} zoom
 * @property {"on" | "off"} switch
 */

/**
 * @typedef {object} Panel
 * @property {number} screen
 * @property {string} title
 * @property {string | null} main
 * @property {string | null} back
 * @property {boolean} browses
 * @property {boolean} wants_keys
 * @property {{label: string, steps: boolean}[]} items
 * @property {number | null} selected
 * @property {string[]} tools
 * @property {{kind: "text" | "file", label: string, completions: string[]} | null} field
 */

/**
 * @typedef {{layer: string, path: string, width: number}
 *   | {layer: string, text: string, x: number, y: number, size: number}} Figure
 * @typedef {[left: number, top: number, width: number, height: number]} Box
 * @typedef {{box: Box, inset: number, spots: [name: string, beside: boolean, ...Box][]}} Frame
 * @typedef {[key: string, look: string, x: number, y: number]} Part
 * @typedef {{moves: string[], commands: string[], selected: string, cursor: string, exploring: boolean}} Marks
 * @typedef {{name: string, standing: string, look: string, die: string | null, turn: boolean}} Seat
 */

/**
 * The sections that have changed.
 * @typedef {object} View
 * @property {Settings} [settings]
 * @property {Record<string, string>} [words]
 * @property {Panel} [panel]
 * @property {{lines: string[], status: string}} [caption]
 * @property {{lines: string[], anew: boolean, kept: number}} [history]
 * @property {{url: string, label: string} | null} [download]
 * @property {{link: string, size: number, path: string} | null} [invitation]
 * @property {Record<string, string>} [bookmark]
 * @property {Frame | null} [frame]
 * @property {Record<string, Figure[]>} [shapes]
 * @property {Part[]} [parts]
 * @property {string[]} [labels]
 * @property {Marks} [marks]
 * @property {Seat[]} [players]
 */

/**
 * @typedef {{type: "welcome", continued: boolean, taken: number, upload_limit: number}} Welcome
 * @typedef {Welcome
 *   | {type: "cues", cues: Cue[], taken: number}
 *   | {type: "view"} & View
 *   | {type: "refusal", code: string, text: string}
 *   | {type: "loading", text: string}
 *   | {type: "pong", taken: number, busy: boolean}} Message
 * @typedef {{type: string} & Record<string, unknown>} Input
 * @typedef {(input: Input) => void} Send
 */

/**
 * The way to the Python that plays the game.
 * @typedef {object} Line
 * @property {boolean} open
 * @property {boolean} ended Whether it has stopped trying, until `connect` is called.
 * @property {() => void} connect
 * @property {Send} send
 * @typedef {new (receive: (message: Message) => void, lost: () => void) => Line} LineMaker
 */

export {};
