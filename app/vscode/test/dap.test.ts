// cldeck-cli dap, with both engines. Every message that it sends is checked against the protocol's schema.
import { DebugClient } from "@vscode/debugadapter-testsupport";
import { DebugProtocol } from "@vscode/debugprotocol";
import Ajv from "ajv";
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import * as path from "node:path";
import { test, TestContext } from "node:test";
import { cli, folder, project, source, tools, write } from "./sandbox";

const schemaFile =
    process.env.CLDECK_DAP_SCHEMA ??
    execFileSync("find", [path.join(tools, "lib"), "-name", "debugProtocol.json", "-print", "-quit"], {
        encoding: "utf8",
    }).trim();
const { definitions } = JSON.parse(readFileSync(schemaFile, "utf8")) as { definitions: object };
const schema = new Ajv({ strict: false, validateFormats: false }).addSchema({ definitions }, "dap");

const file = write("k.cl", source);
const program = write("k.cldeck", project);

interface Sent {
    type: string;
    event?: string;
    command?: string;
    success?: boolean;
    body?: { output?: string; exitCode?: number; breakpoint?: DebugProtocol.Breakpoint };
}

class Session extends DebugClient {
    readonly child = spawn(cli, ["dap"], { cwd: folder });
    private readonly received: Buffer[] = [];
    thread = 0;

    constructor(context: TestContext) {
        super("", "", "cldeck");
        this.defaultTimeout = 60_000;
        this.child.stdout.on("data", (bytes: Buffer) => this.received.push(bytes));
        this.connect(this.child.stdout, this.child.stdin);
        const exit = once(this.child, "close");
        context.after(async () => {
            await this.disconnectRequest();
            assert.deepEqual(await exit, [0, null]);
            for (const message of this.messages()) {
                const name = message.success === false ? "error" : (message.event ?? message.command ?? "");
                const type = [name, message.type].map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
                assert.ok(schema.validate(`dap#/definitions/${type}`, message), `${type}: ${schema.errorsText()}`);
            }
        });
    }

    messages(): Sent[] {
        const parts = Buffer.concat(this.received)
            .toString()
            .split(/Content-Length: \d+\r\n\r\n/);
        return parts.slice(1).map((text) => JSON.parse(text) as Sent);
    }

    printed(): string {
        return this.messages()
            .map(({ body }) => body?.output ?? "")
            .join("");
    }

    async begin(settings: object, breakpoints: DebugProtocol.SourceBreakpoint[] = [], at = file): Promise<void> {
        await this.initializeRequest();
        await this.setBreakpointsRequest({ source: { path: at }, breakpoints });
        await this.launchRequest({ program, ...settings } as DebugProtocol.LaunchRequestArguments);
    }

    /** Makes the request, and returns the reason, the function and the line of the stop that follows. */
    async stopAfter(command: string, more: object = {}): Promise<string> {
        const [event] = await Promise.all([
            this.waitForEvent("stopped"),
            this.send(command, { threadId: this.thread || undefined, ...more }),
        ]);
        const { reason, threadId = 0 } = (event as DebugProtocol.StoppedEvent).body;
        const { name, line } = await this.frameOf((this.thread = threadId));
        return `${reason} ${name}:${line}`;
    }

    async frameOf(threadId: number, depth = 0): Promise<DebugProtocol.StackFrame> {
        return (
            (await this.stackTraceRequest({ threadId })).body.stackFrames[depth] ?? assert.fail("There is no frame.")
        );
    }

    async value(expression: string, thread = this.thread, depth = 0): Promise<string> {
        const frameId = (await this.frameOf(thread, depth)).id;
        return (await this.evaluateRequest({ expression, frameId, context: "watch" })).body.result;
    }

    /** The variable at the end of a path from a scope. */
    async variable(scope: string, ...names: string[]): Promise<DebugProtocol.Variable> {
        const { scopes } = (await this.scopesRequest({ frameId: (await this.frameOf(this.thread)).id })).body;
        let found = {
            value: "",
            ...(scopes.find(({ name }) => name === scope) ?? assert.fail(scope)),
        } as DebugProtocol.Variable;
        for (const wanted of names) {
            const { variables } = (await this.variablesRequest({ variablesReference: found.variablesReference })).body;
            found = variables.find(({ name }) => name === wanted) ?? assert.fail(wanted);
        }
        return found;
    }
}

for (const engine of ["device", "simulator"]) {
    test(`${engine}: a breakpoint is hit as the test support expects`, async (context) => {
        await new Session(context).hitBreakpoint({ program, engine }, { path: file, line: 9 });
    });

    test(`${engine}: a condition chooses a work-item, whose group are the threads`, async (context) => {
        const session = new Session(context);
        await session.begin({ engine }, [{ line: 14, condition: "pair.y == 12" }]);
        assert.equal(await session.stopAfter("configurationDone"), "breakpoint scale:14");
        const { threads } = (await session.threadsRequest()).body;
        assert.deepEqual(
            threads.map(({ name }) => name),
            [4, 5, 6, 7].map((id) => `Work-item ${id}`),
        );
        assert.equal(session.thread, threads[1]?.id);
        assert.equal(await session.value("pair.x + i", threads[3]?.id), "14.0");
        const part = await session.variable("Locals", "pair", "y");
        assert.deepEqual([part.value, part.evaluateName], ["12", "pair.y"]);
        assert.equal((await session.variable("Work-item", "get_local_id(0)")).value, "1");
        assert.equal((await session.variable("Memory", "tile", "[3]")).value, "14");
        await assert.rejects(session.value("nothing"), /no variable "nothing"/);

        const { memoryReference } = await session.variable("Memory", "tile");
        const read: DebugProtocol.ReadMemoryResponse = await session.send("readMemory", {
            memoryReference,
            offset: 8,
            count: 11,
        });
        assert.deepEqual(
            [read.body?.data, read.body?.unreadableBytes],
            [Buffer.from(new Float32Array([12, 14]).buffer).toString("base64"), 3],
        );
    });

    test(`${engine}: steps go into a function and out, and to the end`, async (context) => {
        const session = new Session(context);
        symlinkSync(file, path.join(folder, `${engine}.cl`));
        await session.begin({ engine, workItem: [3] }, [{ line: 10 }, { line: 19 }], path.join(folder, `${engine}.cl`));
        assert.equal(await session.stopAfter("configurationDone"), "breakpoint scale:11");
        const moved = session.messages().flatMap(({ body }) => body?.breakpoint ?? []);
        assert.deepEqual(
            moved.map(({ line, verified }) => [line, verified]),
            [
                [11, true],
                [19, false],
            ],
        );
        assert.equal(await session.stopAfter("stepIn"), "step twice:3");
        assert.deepEqual([await session.value("value"), await session.value("i", session.thread, 1)], ["3", "3"]);
        assert.match(await session.stopAfter("stepOut"), /^step scale:1[12]$/);
        assert.equal(
            await session
                .stopAfter("evaluate", { expression: ":item=6", context: "repl" })
                .then(() => session.value("i")),
            "6",
        );
        await Promise.all([session.waitForEvent("terminated"), session.terminateRequest()]);
    });
}

test("the device steps back across a barrier, and the simulator says that it cannot", async (context) => {
    const session = new Session(context);
    await session.begin({ engine: "device" }, [{ line: 9 }, { line: 14 }]);
    await session.stopAfter("configurationDone");
    assert.equal(await session.stopAfter("continue"), "breakpoint scale:14");
    assert.equal(await session.stopAfter("stepBack"), "step scale:13");
    assert.equal(await session.value("pair.y"), "0");
    assert.equal(await session.stopAfter("reverseContinue"), "breakpoint scale:9");

    const simulated = new Session(context);
    await simulated.begin({ stopOnEntry: true }, [{ line: 14 }]);
    assert.equal(await simulated.stopAfter("configurationDone"), "entry scale:8");
    await assert.rejects(simulated.stepBackRequest({ threadId: simulated.thread }), /simulator cannot/);
});

test("a fault is an exception, and sets the exit code", async (context) => {
    const session = new Session(context);
    await session.begin({ kernel: "spill", workItem: 7 });
    await session.stopAfter("configurationDone");
    assert.equal(await session.stopAfter("continue"), "exception spill:19");
    assert.match(session.printed(), /writes data\[8\]/);
    const [exited] = await Promise.all([
        session.waitForEvent("exited"),
        session.continueRequest({ threadId: session.thread }),
    ]);
    assert.deepEqual(exited.body, { exitCode: 1 });
});

test("without debugging, the project runs", async (context) => {
    const session = new Session(context);
    await session.begin({
        program: write("p.cl", 'kernel void k() { if (get_global_id(0) == 0) printf("hello\\n"); }'),
        noDebug: true,
    });
    await Promise.all([session.waitForEvent("terminated"), session.configurationDoneRequest()]);
    assert.match(session.printed(), /hello\n[^]*k: \d/);
});

test("bad requests are refused, and the session goes on", async (context) => {
    const session = new Session(context);
    await assert.rejects(
        session.begin({ program: write("bad.cl", "kernel void k() {\n q; }") }),
        /bad.cl:2.*undeclared/,
    );
    await assert.rejects(session.begin({ engine: "gpu" }), /engine: Give "auto"/);
    await assert.rejects(session.send("setBreakpoints", { source: 3 }), /arguments are wrong/);
    await assert.rejects(session.send("restartFrame"), /no request "restartFrame"/);
    await assert.rejects(session.nextRequest({ threadId: 1 }), /not running/);
    await session.begin({});
    await session.stopAfter("configurationDone");
    await assert.rejects(session.variablesRequest({ variablesReference: 99 }), /no variable/);
});

test("a write past a buffer on the device is an exception", async (context) => {
    const session = new Session(context);
    await session.begin({ engine: "device", kernel: "spill" });
    await Promise.all([session.waitForEvent("stopped"), session.configurationDoneRequest()]);
    const [halt] = await Promise.all([session.waitForEvent("stopped"), session.continueRequest({ threadId: 1 })]);
    const { reason, text } = (halt as DebugProtocol.StoppedEvent).body;
    assert.equal(reason, "exception");
    assert.match(text ?? "", /kernel "spill" wrote past the end/);
});

test("an endless kernel can be stopped", async (context) => {
    const session = new Session(context);
    await session.begin({
        program: write("e.cl", "kernel void k() { volatile int a = 1; while (a) {} }"),
        engine: "device",
        timeout: 0,
    });
    await session.configurationDoneRequest();
    assert.equal((await session.threadsRequest()).body.threads.length, 1);
    await session.setBreakpointsRequest({ source: { path: file }, breakpoints: [] });
    await assert.rejects(session.pauseRequest({ threadId: 1 }), /cannot be paused/);
    await Promise.all([session.waitForEvent("terminated"), session.terminateRequest()]);
});
