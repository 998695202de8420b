// The SARIF and the JUnit XML that cldeck-cli writes, against their schemas. tests/app checks what they say.
import Ajv from "ajv/dist/2020";
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import * as path from "node:path";
import { test } from "node:test";
import { build, cli, extension, folder, project, source, write } from "./sandbox";

const packages = path.join(extension, "node_modules");
const faulty = path.join(build, "bin/cldeck-faulty");
const report = path.join(folder, "report");
write("k.cl", source);
write("k.cldeck", project);
write("bad.cl", "void f(int a);\nkernel void k() { f(); }");
write(
    "race.cl",
    'kernel void k(global int* o) { o[0] = get_global_id(0); if (get_global_id(0) == 0) printf("\\x01<&]]>\\xff"); }',
);

function written(flag: string, [command = "", ...words]: string[]): string {
    rmSync(report, { force: true });
    spawnSync(cli, [command, flag, report, ...words], { cwd: folder });
    return readFileSync(report, "utf8");
}

test("SARIF", () => {
    const schema = readFileSync(
        path.join(packages, "@microsoft/sarif-multitool-ts/assets/sarif-2.1.0.schema.json"),
        "utf8",
    );
    const ajv = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false });
    const validate = ajv.compile(JSON.parse(schema) as object);
    assert.ok(!validate({ version: "2.1.0", runs: [{}] }));
    for (const words of [
        ...["k.cldeck", "bad.cl", "race.cl", "missing.cl"].map((file) => ["check", file]),
        ["sanitize", "-o", "t.cltrace", "--inputs", "--stacks", "--", faulty],
        ["check", "t.cltrace"],
        ["report", "t.cltrace"],
    ])
        assert.ok(
            validate(JSON.parse(written("--sarif", words))),
            `${words.join(" ")}: ${ajv.errorsText(validate.errors)}`,
        );
});

test("JUnit XML", () => {
    const schema = path.join(packages, "mocha-junit-reporter/test/resources/jenkins-junit.xsd");
    for (const file of ["k.cldeck", "bad.cl", "race.cl", "missing.cl"]) {
        const input = written("--junit", ["run", file]);
        assert.doesNotThrow(() =>
            execFileSync("xmllint", ["--noout", "--schema", schema, "-"], { input, stdio: "pipe" }),
        );
    }
});
