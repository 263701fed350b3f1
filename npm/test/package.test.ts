import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { inFolder } from "./support.js";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));

/** What a page can fetch without a long wait. A fifth of it is the network. */
const MOST_PACKED_BYTES = 1_500_000;

test("packed and installed in an empty folder, it is small and runs the examples of its manual", () => {
  inFolder({ "package.json": '{"type": "module"}' }, (cwd) => {
    const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd, encoding: "utf8" });
    run("npm", "pack", "--silent", PACKAGE);
    const packed = readdirSync(cwd).find((name) => name.endsWith(".tgz")) ?? "";
    const size = readFileSync(join(cwd, packed)).length;
    assert.ok(size < MOST_PACKED_BYTES, `${size} bytes`);
    run("npm", "install", "--offline", "--no-audit", "--no-fund", `./${packed}`);

    const manual = readFileSync(join(cwd, "node_modules/tactica/README.md"), "utf8");
    const examples = [...manual.matchAll(/```js\n([^`]*)```\n\n```text\n([^`]*)```/g)];
    assert.ok(examples.length >= 3);
    for (const [, code = "", printed] of examples) {
      writeFileSync(join(cwd, "example.js"), code);
      assert.equal(run(process.execPath, "example.js"), printed);
    }

    writeFileSync(
      join(cwd, "typed.ts"),
      'import { tag } from "tactica";\nexport const fen: string = (await tag("")).fen;',
    );
    run(
      join(PACKAGE, "node_modules/.bin/tsc"),
      ..."--strict --noEmit --module nodenext --target es2022 typed.ts".split(" "),
    );

    rmSync(join(cwd, "node_modules/tactica/dist/native"), { recursive: true });
    writeFileSync(join(cwd, "light.js"), 'import { themes } from "tactica/records";\nconsole.log(themes.fork.name);');
    assert.equal(run(process.execPath, "light.js"), "Fork\n");
  });
});

test("the module does not say where it was built", () => {
  const module = readFileSync(join(PACKAGE, "dist/native/tactica_bg.wasm"), "latin1");
  for (const path of [join(PACKAGE, "../crates"), join(homedir(), "."), "registry/src"]) {
    assert.ok(!module.includes(`${path}/`), path);
  }
});
