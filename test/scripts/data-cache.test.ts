import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { buildData } from "../../scripts/build/data.ts";
import { cachedData } from "../../scripts/build/data-cache.ts";
import { useFolder } from "../support/command.ts";

vi.mock("../../scripts/build/data.ts");
const lists = useFolder();
const cache = join(useFolder().path, "data.cache");

test("the data is built again only after an edit, or if the cache is damaged", async () => {
  let builds = 0;
  vi.mocked(buildData).mockImplementation(async (_, say) => {
    say(`build ${++builds}`);
    return new Map([["chunk", Uint8Array.of(builds)]]);
  });
  const build = async () => (await cachedData(lists.path, cache)).files.get("chunk")[0];

  lists.write("pets.txt", "cat");
  expect([await build(), await build()]).toEqual([1, 1]);
  expect((await cachedData(lists.path, cache)).report).toEqual(["build 1"]);
  lists.write("pets.txt", "dog");
  expect(await build()).toBe(2);
  const added = lists.write("more.txt", "");
  expect(await build()).toBe(3);
  rmSync(added);
  expect(await build()).toBe(4);
  writeFileSync(cache, "damaged");
  expect(await build()).toBe(5);

  lists.write("pets.txt", "eel");
  vi.mocked(buildData).mockImplementationOnce(async () => {
    lists.write("pets.txt", "saved during the build");
    return new Map([["chunk", Uint8Array.of(0)]]);
  });
  expect(await build()).toBe(6);
});
