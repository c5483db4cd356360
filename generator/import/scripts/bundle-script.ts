import { readFile } from "node:fs/promises";
import { isBuiltin } from "node:module";
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin, transform } from "esbuild";

const CODE = /\.(?:[cm]?[jt]sx?|json)$/;

/** One ES module from a file of settings and the project's own code that it imports. Packages become stand-ins. */
export async function bundleScript(file: string): Promise<{ code: string; missing: string[] }> {
  const missing = new Set<string>();
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    write: false,
    platform: "node",
    format: "esm",
    target: "node20",
    logLevel: "silent",
    preserveSymlinks: true,
    banner: { js: `const require = globalThis.lockstep.requireFrom(${JSON.stringify(file)});` },
    plugins: [standIns(missing), ownPlaces],
  }).catch((failure) => {
    const [{ text = String(failure), location = undefined } = {}] = failure.errors ?? [];
    throw new Error(location ? `${basename(location.file)}:${location.line}: ${text}` : text);
  });
  return { code: outputFiles[0]?.text ?? "", missing: [...missing] };
}

function standIns(missing: Set<string>): Plugin {
  return {
    name: "stand-ins",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, async ({ path, kind, resolveDir, importer, pluginData }) => {
        if (pluginData || kind === "entry-point") return undefined;
        if (/^(?:node:)?module$/.test(path)) return { path: "module", namespace: "stand-in" };
        if (isBuiltin(path)) return { path, external: true };
        // An alias of tsconfig.json looks like a package, but leads to the project's own code.
        const found = await bundler.resolve(path, { kind, resolveDir, importer, pluginData: true });
        if (CODE.test(found.path) && !found.suffix && !/[\\/]node_modules[\\/]/.test(found.path))
          return { path: found.path };
        if (path.startsWith(".") && !found.path) missing.add(path);
        return { path, namespace: "stand-in" };
      });
      bundler.onLoad({ filter: /./, namespace: "stand-in" }, ({ path }) => ({
        contents:
          path === "module"
            ? "exports.createRequire = globalThis.lockstep.requireFrom;"
            : `module.exports = globalThis.lockstep.standIn(${JSON.stringify(path)});`,
      }));
    },
  };
}

/** In a bundle, every file would take the bundle's place for its own. */
const ownPlaces: Plugin = {
  name: "own-places",
  setup(bundler) {
    bundler.onLoad({ filter: /\.[cm]?[jt]sx?$/, namespace: "file" }, async ({ path }) => {
      const [file, folder] = [JSON.stringify(path), JSON.stringify(dirname(path))];
      const placed = transform(await readFile(path, "utf8"), {
        loader: /ts$/.test(path) ? "ts" : "tsx",
        sourcefile: basename(path),
        jsx: "automatic",
        banner: `var resolveBeside = globalThis.lockstep.requireFrom(${file}).resolve;`,
        define: {
          __filename: file,
          __dirname: folder,
          "import.meta.filename": file,
          "import.meta.dirname": folder,
          "import.meta.url": JSON.stringify(pathToFileURL(path).href),
          "import.meta.env": "process.env",
          "import.meta.resolve": "resolveBeside",
          "require.resolve": "resolveBeside",
        },
      });
      return placed.then(
        ({ code }) => ({ contents: code, loader: "js" }),
        ({ errors }) => ({ errors }),
      );
    });
    bundler.onLoad({ filter: /\.json$/, namespace: "file" }, async ({ path }) => ({
      contents: `module.exports = ${await readFile(path, "utf8")}`,
    }));
  },
};
