// Runs cldeck-cli, with its text in the Output view and its diagnostics in Problems.
import { spawn } from "node:child_process";
import * as path from "node:path";
import * as vscode from "vscode";
import { commonFlags, explainStartFailure, setting } from "./settings";

/** What a command is about. Without a kernel, it is about all of the program's. */
export interface Subject {
    program: string;
    source: string;
    kernel?: string;
}

const diagnosticLine = /^(.+?):(\d+)(?::(\d+))?: (error|warning|note): (.*)$/gm;

/** Parses what a compiler would print. A note belongs to the diagnostic before it. */
function parseDiagnostics(text: string, folder: string): [vscode.Uri, vscode.Diagnostic[]][] {
    const all: [vscode.Uri, vscode.Diagnostic[]][] = [];
    for (const [, file = "", line, column, severity, message = ""] of text.matchAll(diagnosticLine)) {
        const uri = vscode.Uri.file(path.resolve(folder, file));
        const row = Math.max(Number(line) - 1, 0);
        const range = new vscode.Range(row, Math.max(Number(column ?? 1) - 1, 0), row, 9999);
        if (severity === "note") {
            const note = new vscode.DiagnosticRelatedInformation(new vscode.Location(uri, range), message);
            all.at(-1)?.[1][0]?.relatedInformation?.push(note);
            continue;
        }
        const level = vscode.DiagnosticSeverity[severity === "error" ? "Error" : "Warning"];
        const diagnostic = new vscode.Diagnostic(range, message, level);
        all.push([uri, [Object.assign(diagnostic, { source: "cldeck", relatedInformation: [] })]]);
    }
    return all;
}

export class Jobs implements vscode.Disposable {
    private readonly problems = vscode.languages.createDiagnosticCollection("cldeck");
    private readonly output = vscode.window.createOutputChannel("cldeck");
    private readonly edits = vscode.workspace.onDidChangeTextDocument(({ document, contentChanges }) => {
        if (contentChanges.length > 0) this.problems.delete(document.uri);
    });
    private running?: AbortController;

    /** A job ends the one before it. */
    async perform(command: "run" | "check", { program, kernel }: Subject): Promise<void> {
        this.running?.abort();
        const running = (this.running = new AbortController());
        const words = [command, program, ...(kernel === undefined ? [] : [`--kernel=${kernel}`]), ...commonFlags()];
        this.problems.clear();
        this.output.replace(`cldeck-cli ${words.join(" ")}\n`);
        this.output.show(true);
        const folder = path.dirname(program);
        const errors = await vscode.window.withProgress(
            { location: vscode.ProgressLocation.Notification, title: `cldeck: ${command}`, cancellable: true },
            (_, token) => {
                token.onCancellationRequested(() => {
                    running.abort();
                    this.output.appendLine("Stopped.");
                });
                return this.execute(words, folder, running.signal);
            },
        );
        if (!running.signal.aborted) this.problems.set(parseDiagnostics(errors, folder));
    }

    dispose(): void {
        this.running?.abort();
        vscode.Disposable.from(this.problems, this.output, this.edits).dispose();
    }

    /** Returns what the program has written to stderr. */
    private execute(words: string[], cwd: string, signal: AbortSignal): Promise<string> {
        const child = spawn(setting("path"), words, { cwd, signal, stdio: ["ignore", "pipe", "pipe"] });
        let errors = "";
        for (const stream of [child.stdout, child.stderr]) {
            stream.setEncoding("utf8").on("data", (text: string) => {
                if (!signal.aborted) this.output.append(text);
                if (stream === child.stderr) errors += text;
            });
        }
        child.on("error", (error) => {
            if (!signal.aborted) explainStartFailure(setting("path"), error);
        });
        return new Promise((resolve) =>
            child.on("close", (status, killer) => {
                if (!signal.aborted && status !== 0)
                    this.output.appendLine(`It failed, with ${killer ?? `exit status ${status ?? ""}`}.`);
                resolve(errors);
            }),
        );
    }
}
