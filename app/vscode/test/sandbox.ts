// What the tests share: the programs, and a folder in which they see PoCL alone.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";

export const extension = path.resolve(__dirname, "../..");
export const build = process.env.CLDECK_BUILD ?? path.resolve(extension, "../../build");
export const cli = path.join(build, "bin/cldeck-cli");
/** .ci/run installs code-server here, and debugpy, which has a copy of the debug protocol's schema. */
export const tools = process.env.CLDECK_TOOLS ?? path.resolve(extension, "../../build/tools");

export const folder = mkdtempSync(path.join(tmpdir(), "cldeck ü-"));
process.on("exit", () => {
    rmSync(folder, { recursive: true, force: true });
});
process.env.OCL_ICD_VENDORS = "/etc/OpenCL/vendors/pocl.icd";
for (const name of ["CONFIG", "DATA", "CACHE"]) process.env[`XDG_${name}_HOME`] = path.join(folder, ".home");

/** Returns the file's path. */
export function write(name: string, text: string): string {
    writeFileSync(path.join(folder, name), text);
    return path.join(folder, name);
}

export const source = `float twice(float value)
{
    return 2 * value;
}

kernel void scale(global float* data, local float* tile)
{
    const int i = get_global_id(0);
    float2 pair = (float2)(data[i], 0);

    tile[i % 4] = twice(pair.x);
    barrier(CLK_LOCAL_MEM_FENCE);
    pair.y = tile[3 - i % 4];
    data[i] = pair.y;
}

kernel void spill(global float* data)
{
    data[get_global_id(0) + 1] = 1;
}
`;

export const project = JSON.stringify({
    format: 1,
    sources: ["k.cl"],
    variables: { data: { type: "float", count: 8, fill: "index" } },
    launches: [
        { kernel: "scale", global: [8], local: [4], args: ["data", { local: 16 }] },
        { kernel: "spill", global: [8], args: ["data"] },
    ],
});
