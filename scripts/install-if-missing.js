// Lets `npm start` and `npm test` work on a bare clone. Plain JavaScript: nothing is installed yet.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("../", import.meta.url);
const readManifest = (folder) => JSON.parse(readFileSync(new URL("package.json", folder), "utf8"));

function isInstalled([name, version]) {
  const folder = new URL(`node_modules/${name}/`, root);
  return existsSync(new URL("package.json", folder)) && readManifest(folder).version === version;
}

const { dependencies, devDependencies } = readManifest(root);
if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error("Installing the locked dependencies…");
  const install = spawnSync("npm ci --include=dev", { cwd: root, stdio: "inherit", shell: true });
  process.exit(install.status ?? 1);
}
