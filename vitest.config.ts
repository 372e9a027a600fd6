import { dirname, relative, resolve, sep } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";

const root = import.meta.dirname;

/** Tests import sources and get the build, which Node loads itself. That runs much faster than transformed code. */
const useBuild: Plugin = {
  name: "use-build",
  enforce: "pre",
  resolveId(source, importer) {
    if (!importer || !source.startsWith(".")) return undefined;
    const path = relative(root, resolve(dirname(importer), source)).replaceAll(sep, "/");
    const isBuilt = /^(harness|implementations\/reference)\/.*\.ts$/.test(path);
    return isBuilt ? resolve(root, "dist", path.replace(/\.ts$/, ".js")) : undefined;
  },
};

/**
 * By default only the quick tests run. `--mode extended` adds those that are slow or need other installs, and
 * `--mode sweep` runs every seed, configuration and variant, where CI runs a sample.
 */
export default defineConfig(({ mode }) => ({
  plugins: [useBuild],
  test: {
    // The default leaves one core idle, which on two cores is half of them.
    maxWorkers: "100%",
    // Loading the cases takes a second, and most files need them.
    isolate: false,
    unstubEnvs: true,
    tags: [
      { name: "slow", skip: mode === "test", timeout: 300_000 },
      { name: "sweep", skip: mode !== "sweep", timeout: 600_000 },
    ],
    env: { NO_COLOR: "1" },
    server: { deps: { external: [/\/dist\//] } },
    // A project does not inherit the mode, so each passes it on to its tests.
    projects: [
      // Needs nothing but Node and the root install.
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/extended/**"],
          testTimeout: 120_000,
          // Hundreds of child processes would each parse the machine's extra authorities, and none needs them.
          env: { NODE_EXTRA_CA_CERTS: "", TEST_MODE: mode },
        },
      },
      // Needs other toolchains, the adapters' own installs or the known answers; `.ci/run` provides them.
      {
        extends: true,
        test: {
          name: "extended",
          include: mode === "test" ? [] : ["test/extended/**/*.test.ts"],
          testTimeout: 180_000,
          env: { TEST_MODE: mode },
        },
      },
    ],
  },
}));
