// Runs compile_in_pyodide.py under Node.js, since only the same Python can compile for the site.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { argv } from "node:process";
import { pathToFileURL } from "node:url";

const [runtime, installed, output] = argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/installed", installed);
pyodide.mountNodeFS("/output", output);
pyodide.runPython(readFileSync(new URL("compile_in_pyodide.py", import.meta.url), "utf-8"));
