// Registers the language server, the commands and the debugger. cldeck-cli does all the work.
import { execFile, spawn } from "node:child_process";
import { promisify } from "node:util";
import * as vscode from "vscode";
import { Jobs, Subject } from "./jobs";
import { Server } from "./server";
import { explainStartFailure, setting, windowProgram } from "./settings";

const server = new Server();

async function activeSubject(): Promise<Subject | undefined> {
    const document = vscode.window.activeTextEditor?.document;
    if (document?.uri.scheme === "file") return server.subjectOf(document);
    void vscode.window.showErrorMessage("Open a saved OpenCL source or a .cldeck project first.");
    return undefined;
}

/** A lens gives its subject. From the palette, it is the active editor's. */
function addCommand(name: string, act: (subject: Subject) => unknown): vscode.Disposable {
    return vscode.commands.registerCommand(`cldeck.${name}`, async (given?: Subject) => {
        const subject = given?.program === undefined ? await activeSubject() : given;
        if (subject !== undefined && (await vscode.workspace.saveAll(false))) await act(subject);
    });
}

function debugConfigurationFor({ program, kernel }: Subject): vscode.DebugConfiguration {
    return { type: "cldeck", request: "launch", name: kernel ?? "Kernel", program, kernel };
}

/** The settings fill in what launch.json leaves out. Without that file, F5 takes the active editor. */
async function completeConfiguration(given: vscode.DebugConfiguration): Promise<vscode.DebugConfiguration | undefined> {
    const subject = given.type ? undefined : await activeSubject();
    if (!given.type && subject === undefined) return undefined;
    const defaults = { device: setting("device"), options: setting("options"), engine: setting("engine") };
    return { ...defaults, ...given, ...(subject && debugConfigurationFor(subject)) };
}

function openWindow({ program, source, kernel }: Subject): void {
    const words = [...(kernel === undefined ? [] : ["--kernel", kernel]), ...new Set([program, source])];
    spawn(windowProgram(), words, { detached: true, stdio: "ignore" })
        .on("error", (error) => {
            explainStartFailure(windowProgram(), error);
        })
        .on("exit", (status) => {
            if (status === 3) void vscode.window.showErrorMessage("cldeck has no display to open its window on.");
        })
        .unref();
}

async function chooseDevice(): Promise<void> {
    const { stdout } = await promisify(execFile)(setting("path"), ["devices", "--json"], { maxBuffer: 1 << 26 });
    const { platforms } = JSON.parse(stdout) as {
        platforms: { name: string; devices: { name: string; id: string }[] }[];
    };
    const chosen = await vscode.window.showQuickPick(
        platforms.flatMap((platform) =>
            platform.devices.map(({ name, id }) => ({ label: name, description: platform.name, id })),
        ),
    );
    if (chosen !== undefined) await vscode.workspace.getConfiguration("cldeck").update("device", chosen.id, true);
}

export function activate(context: vscode.ExtensionContext): void {
    const jobs = new Jobs();
    server.restart();
    context.subscriptions.push(
        jobs,
        vscode.workspace.onDidChangeConfiguration((change) => {
            if (change.affectsConfiguration("cldeck")) server.restart();
        }),
        vscode.languages.registerCodeLensProvider({ language: "opencl", scheme: "file" }, server),
        addCommand("run", (subject) => jobs.perform("run", subject)),
        addCommand("check", (subject) => jobs.perform("check", subject)),
        addCommand("debug", (subject) => vscode.debug.startDebugging(undefined, debugConfigurationFor(subject))),
        addCommand("open", openWindow),
        vscode.commands.registerCommand("cldeck.chooseDevice", chooseDevice),
        vscode.debug.registerDebugConfigurationProvider("cldeck", {
            resolveDebugConfiguration: (_, given) => completeConfiguration(given),
        }),
        vscode.debug.registerDebugAdapterDescriptorFactory("cldeck", {
            createDebugAdapterDescriptor: ({ workspaceFolder }) =>
                new vscode.DebugAdapterExecutable(setting("path"), ["dap"], { cwd: workspaceFolder?.uri.fsPath }),
        }),
    );
}

export function deactivate(): Promise<void> {
    return server.stop();
}
